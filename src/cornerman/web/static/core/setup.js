/** Settings, wording, and the scripts that sports ship. */

/** @import { Settings, Setup, SportScript, Team } from "./types.js" */

import { api } from "./api.js";
import { setWording } from "./wording.js";

export const LANGUAGES = { en: "English", zh: "中文", es: "Español" };

/** @type {Required<SportScript>} */
export const fromSports = { widgets: {}, grammars: {} };

/** What the user has not chosen yet is taken from the browser. */
export async function loadSetup() {
  /** @type {Setup} */
  let setup = await api("GET", "/setup");

  const language = navigator.language.slice(0, 2);
  const browsers = {
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    language: language in LANGUAGES ? language : undefined,
  };
  for (const [name, value] of Object.entries(browsers)) {
    if (!value || setup.chosen.includes(name)) continue;
    setup = await api("PATCH", "/settings", { [name]: value }).catch(() => setup);
  }

  // A sport whose script is broken still has its widgets' text forms.
  await Promise.allSettled(setup.teams.map(loadScripts));
  return apply(setup);
}

export async function refreshSetup() {
  return apply(await api("GET", "/setup"));
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  return apply(await api("PATCH", "/settings", changes));
}

/** @param {Setup} setup */
function apply(setup) {
  setWording(setup.wording);
  document.documentElement.lang = setup.settings.language;
  document.documentElement.dataset.theme = setup.settings.theme;
  return setup;
}

/** @param {Team} team */
async function loadScripts({ folder }) {
  if (!folder) return;

  /** @type {SportScript} */
  const script = await import(`${folder}/index.js`);
  Object.assign(fromSports.widgets, script.widgets);
  Object.assign(fromSports.grammars, script.grammars);
}
