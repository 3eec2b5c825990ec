/** @type {Record<string, string>} */
let wording = {};

/** @param {Record<string, string>} translations From the server's gettext catalogues. */
export function setWording(translations) {
  wording = translations;
}

/**
 * Translate a text and fill in its {placeholders}. The catalogue script finds the calls, so the
 * text must be one double-quoted literal.
 * @param {string} text
 * @param {Record<string, string | number>} [values]
 */
export function t(text, values = {}) {
  return (wording[text] ?? text).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
