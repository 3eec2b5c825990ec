/** The work behind an answer: thoughts, plans and tool calls. */

/** @import { TargetedEvent } from "preact" */
/** @import { Content, Kinds } from "../core/types.js" */

import { useState } from "preact/hooks";

import { html } from "../core/html.js";
import { Icon } from "../core/icons.js";
import { t } from "../core/wording.js";
import { ErrorNote } from "./text.js";
import { Value } from "./value.js";

/** @param {{ content: Kinds["thinking"] }} props */
export function Thinking({ content }) {
  return html`<p class="thinking">${content.text}</p>`;
}

/** @param {{ content: Kinds["progress"] }} props */
export function ProgressLine({ content: { message, done, total, status } }) {
  const count = status === "completed" ? total : (done ?? 0);

  return html`<p class="progress-line">
    <span>${message}</span>
    ${!!total && html`<progress value=${count} max=${total} aria-label=${message} /><span>${count}/${total}</span>`}
  </p>`;
}

/** @param {{ content: Kinds["metadata"] }} props */
export function Checklist({ content: { todo, data } }) {
  return html`<ul class="checklist">
      ${todo.map((item) => html`<li><${Mark} status=${item.status} />${item.text}</li>`)}
    </ul>
    ${Object.keys(data).length > 0 && html`<${Value} value=${data} />`}`;
}

/**
 * What is inside is drawn only once it is opened, since a result can be large.
 * @param {{ content: Kinds["tool_call"], steps: Content[] }} props
 */
export function ToolCall({ content, steps }) {
  const [isOpen, setOpen] = useState(false);

  return html`<details
    class="tool-call"
    onToggle=${(/** @type {TargetedEvent<HTMLDetailsElement>} */ event) => setOpen(event.currentTarget.open)}
  >
    <summary>
      <${Mark} status=${content.status} />${content.title ?? content.tool_name}<${Icon}
        name="next"
      />
    </summary>
    ${
      isOpen &&
      html`<div class="tool-details" tabindex="0">
        <strong>${t("Given")}</strong>
        <${Value} value=${content.tool_input} />
        ${steps.map((step) => html`<${step.kind === "progress" ? ProgressLine : ToolResponse} content=${step} />`)}
      </div>`
    }
  </details>`;
}

/** @param {{ content: Kinds["tool_response"] }} props */
export function ToolResponse({ content }) {
  if (content.error) return html`<${ErrorNote} content=${content.error} />`;
  return html`<strong>${t("Result")}</strong> <${Value} value=${content.result} />`;
}

/** @param {{ status: string }} props */
function Mark({ status }) {
  const [icon, label] = {
    completed: ["check", t("Done")],
    failed: ["close", t("Failed")],
    cancelled: ["dash", t("Not done")],
  }[status] ?? ["open", t("Not finished")];

  return html`<span class="mark ${status}" role="img" aria-label=${label}
    ><${Icon} name=${icon}
  /></span>`;
}
