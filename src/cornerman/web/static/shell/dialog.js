/** @import { ComponentChildren } from "preact" */

import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { html } from "../core/html.js";
import { IconButton } from "../core/icons.js";
import { t } from "../core/wording.js";

/**
 * A native modal dialog, which traps the focus, closes on Escape and gives the focus back.
 * @param {{ title: string, onClose: () => void, children: ComponentChildren }} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();

  useLayoutEffect(() => dialog.current?.showModal(), []);

  return html`<dialog ref=${dialog} aria-labelledby=${id} onClose=${onClose}>
    <h2 id=${id}>${title}</h2>
    ${children}
    <${IconButton}
      icon="close"
      look="corner"
      label=${t("Close")}
      onClick=${() => dialog.current?.close()}
    />
  </dialog>`;
}
