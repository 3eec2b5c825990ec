/** A chessground board. */

/** @import { Api } from "@lichess-org/chessground/api" */
/** @import { Key } from "@lichess-org/chessground/types" */
/** @import { Arrow, LegalMove, Side } from "./types.js" */

import { Chessground } from "@lichess-org/chessground";
import { html, IconButton, t } from "cornerman";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { sideToMove } from "./terms.js";

/** @type {Record<string, string>} */
const FIGURES = { q: "♛", r: "♜", b: "♝", n: "♞" };

/**
 * Holds its place until it is needed: a long chat has many boards.
 * @param {{ isNear: boolean }} props Others are those of `Ground`.
 */
export function Board({ isNear, ...props }) {
  return isNear ? html`<${Ground} ...${props} />` : html`<div class="chess-board" />`;
}

/**
 * @param {object} props
 * @param {string} props.fen
 * @param {Side} props.orientation
 * @param {LegalMove} [props.lastMove]
 * @param {Arrow[]} props.arrows
 * @param {LegalMove[]} props.legal
 * @param {(move: LegalMove) => void} props.onMove
 */
function Ground({ fen, orientation, lastMove, arrows, legal, onMove }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const ground = useRef(/** @type {Api | null} */ (null));
  const [promotions, setPromotions] = useState(/** @type {LegalMove[]} */ ([]));

  useLayoutEffect(() => {
    if (!element.current) return;
    ground.current = Chessground(element.current, {
      fen,
      orientation,
      autoCastle: false,
      animation: { enabled: !matchMedia("(prefers-reduced-motion)").matches, duration: 150 },
      premovable: { enabled: false },
      movable: { free: false },
    });
    return () => ground.current?.destroy();
  }, []);

  useLayoutEffect(() => setPromotions((open) => (open.length ? [] : open)), [fen]);

  useLayoutEffect(() => {
    if (promotions.length) return;
    ground.current?.set({
      fen,
      orientation,
      turnColor: sideToMove(fen),
      check: /[+#]/.test(lastMove?.san ?? ""),
      lastMove: lastMove && squares(lastMove.uci),
      drawable: { autoShapes: arrows.filter(({ uci }) => uci !== "0000").map(shape) },
    });
  }, [fen, orientation, JSON.stringify(arrows), promotions]);

  // Apart from the position, so that moves arriving late do not reset a board in mid-drag.
  useLayoutEffect(() => {
    /** @type {Map<Key, Key[]>} */
    const dests = new Map();
    for (const [from, to] of legal.flatMap(gestures).map(squares))
      dests.set(from, [...(dests.get(from) ?? []), to]);

    /** @param {Key} from @param {Key} to */
    function after(from, to) {
      const moves = legal.filter((move) => gestures(move).includes(from + to));
      if (moves.length === 1) onMove(moves[0]);
      else setPromotions(moves);
    }

    ground.current?.set({ movable: { color: sideToMove(fen), dests, events: { after } } });
  });

  /** @param {LegalMove} [move] */
  function promote(move) {
    setPromotions([]);
    if (move) onMove(move);
  }

  // chessground remembers where it is on screen, and does not notice the chat growing above it.
  const remeasure = () => ground.current?.state.dom.bounds.clear();

  return html`<div class="chess-board" onPointerDownCapture=${remeasure}>
    <div ref=${element} role="img" aria-label=${t("Chess position: {fen}", { fen })} />
    ${
      promotions.length > 0 &&
      html`<div class="chess-promotion">
        ${promotions.map((move) => html`<button class="button" aria-label=${move.san} onClick=${() => promote(move)}>${FIGURES[move.uci[4]]}</button>`)}
        <${IconButton} icon="close" label=${t("Cancel")} onClick=${() => promote()} />
      </div>`
    }
  </div>`;
}

/** The drags that make a move. A king also castles by dropping on its rook. @param {LegalMove} move */
function gestures({ uci, san }) {
  const isUsualCastling = san.startsWith("O-O") && /^e.[gc]/.test(uci);
  const rook = `${uci.slice(0, 2)}${uci[2] === "g" ? "h" : "a"}${uci[3]}`;
  return isUsualCastling ? [uci, rook] : [uci.slice(0, 4)];
}

/** @param {string} uci */
function squares(uci) {
  return /** @type {Key[]} */ (uci === "0000" ? [] : [uci.slice(0, 2), uci.slice(2, 4)]);
}

/** @param {Arrow} arrow */
function shape({ uci, brush }) {
  const [orig, dest] = squares(uci);
  return { orig, dest, brush };
}
