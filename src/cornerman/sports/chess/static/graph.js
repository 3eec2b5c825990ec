/** The evaluation graph. The user's side is at the bottom, as on the board. */

/** @import { TargetedPointerEvent } from "preact" */
/** @import { Review } from "./types.js" */

import { html, t } from "cornerman";

import { evalText } from "./terms.js";

/** @param {{ review: Review, ply: number, onSeek: (ply: number) => void }} props */
export function Graph({ review: { side, start_eval, moves }, ply, onSeek }) {
  const evals = [start_eval, ...moves.map((move) => move.eval)];
  const x = (/** @type {number} */ at) => (100 * at) / moves.length;
  const y = (/** @type {number} */ at) =>
    side === "white" ? 100 - evals[at].win_percent : evals[at].win_percent;
  const curve = evals.map((_, at) => `${x(at)},${y(at)}`).join(" ");

  /** @param {TargetedPointerEvent<HTMLElement>} event */
  function seek({ buttons, clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons) onSeek(Math.round(((clientX - left) / width) * moves.length));
  }

  return html`<div
    class="chess-graph ${side}"
    role="slider"
    tabindex="0"
    aria-label=${t("Evaluation graph")}
    aria-valuemin="0"
    aria-valuemax=${moves.length}
    aria-valuenow=${ply}
    aria-valuetext=${`${moves[ply - 1]?.san ?? ""} ${evalText(evals[ply])}`}
    onPointerDown=${seek}
    onPointerMove=${seek}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points="0,100 ${curve} 100,100" />
      <line class="level" x1="0" x2="100" y1="50" y2="50" />
      <line class="cursor" x1=${x(ply)} x2=${x(ply)} y1="0" y2="100" />
    </svg>
    ${moves
      .filter((move) => move.label && move.side === side)
      .map(
        (move) =>
          html`<i
            class="chess-${move.label}"
            style=${{ left: `${x(move.ply)}%`, top: `${y(move.ply)}%` }}
          />`,
      )}
  </div>`;
}
