import { render } from "preact";

import { html } from "./core/html.js";
import { loadSetup } from "./core/setup.js";
import { App } from "./shell/app.js";

try {
  render(html`<${App} initial=${await loadSetup()} />`, document.body);
} catch (error) {
  const sentence = error instanceof Error ? error.message : String(error);
  render(
    html`<main class="locked">
      <img src="/static/icon.svg" alt="" width="56" height="56" />
      <h1>Cornerman</h1>
      <p>${sentence}</p>
    </main>`,
    document.body,
  );
}
