/** One position, with arrows for the played and the better move. */

/** @import { Arrow, Diagram } from "./types.js" */

import { html, t } from "cornerman";

import { Board } from "./board.js";
import { lineText } from "./terms.js";
import { EngineAnswer, MovePicker, useTrial } from "./trial.js";

/** @param {{ data: Diagram }} props */
export function BoardWidget({ data: { fen, orientation, played, better } }) {
  const trial = useTrial(fen);

  /** @type {Arrow[]} */
  const arrows = [];
  if (played) arrows.push({ uci: played.uci[0], brush: "red" });
  if (better) arrows.push({ uci: better.uci[0], brush: "green" });

  return html`<div class="chess-widget" ref=${trial.element} tabindex="-1">
    <div class="chess-diagram">
      <${Board}
        isNear=${trial.isNear}
        fen=${trial.fen}
        orientation=${orientation}
        lastMove=${trial.last}
        arrows=${trial.last ? trial.arrows : arrows}
        legal=${trial.legal}
        onMove=${trial.play}
      />
      <div class="chess-beside">
        <div aria-live="polite">
          ${
            trial.last
              ? html`<${EngineAnswer} trial=${trial} />`
              : html`${played && html`<p class="chess-key red">${lineText(played, 1)}</p>`}
                  ${better && html`<p class="chess-key green">${t("{move}, the best move", { move: lineText(better, 1) })}</p>`}
                  <p class="chess-tip">${t("Drag any move to see the engine's answer.")}</p>`
          }
        </div>
        <${MovePicker} trial=${trial} />
      </div>
    </div>
  </div>`;
}
