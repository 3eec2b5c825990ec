import { html } from "../core/html.js";

/** @param {{ content: { columns: string[], rows: unknown[][] } }} props */
export function Table({ content: { columns, rows } }) {
  return html`<div class="table-scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${columns.map((name) => (name ? html`<th scope="col">${name}</th>` : html`<td />`))}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
