/** A tool's input or result, as words and tables. */

/** @import { Json } from "../core/types.js" */

import { html } from "../core/html.js";
import { t } from "../core/wording.js";
import { Table } from "./table.js";

const MOST_ROWS = 200;
const LONGEST_TEXT = 400;
const DEEPEST = 3;

/** @param {{ value: Json, depth?: number }} props */
export function Value({ value, depth = 0 }) {
  if (Array.isArray(value) && value.length && value.every(isRecord)) {
    const names = Object.keys(value[0]);
    const rows = value.slice(0, MOST_ROWS).map((row) => names.map((name) => inWords(row[name])));

    return html`<${Table} content=${{ columns: names.map(label), rows }} />
      ${value.length > MOST_ROWS && html`<p>${t("and {count} more", { count: value.length - MOST_ROWS })}</p>`}`;
  }

  if (!isRecord(value) || depth >= DEEPEST) return inWords(value);

  return html`<dl class="facts">
    ${Object.entries(value).map(
      ([name, inner]) =>
        html`<dt>${label(name)}</dt>
          <dd><${Value} value=${inner} depth=${depth + 1} /></dd>`,
    )}
  </dl>`;
}

/** @param {Json | undefined} value @returns {string} */
function inWords(value) {
  if (value === null || value === undefined) return "–";
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (typeof value === "string") return shortened(value);
  if (Array.isArray(value)) return shortened(value.map(inWords).join(", ")) || "–";

  const known = Object.entries(value).filter(([, inner]) => inner !== null);
  return shortened(known.map(([name, inner]) => `${label(name)} ${inWords(inner)}`).join(" · "));
}

/** @param {string} text */
function shortened(text) {
  const letters = [...text.slice(0, 2 * LONGEST_TEXT + 1)];
  return letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT).join("")}…` : text;
}

/** @param {string} name */
function label(name) {
  return name.replaceAll("_", " ");
}

/** @param {Json} value @returns {value is Record<string, Json>} */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
