/** @import { Eval, Label, Side, Variation } from "./types.js" */

import { t } from "cornerman";

export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Label} label */
export function labelName(label) {
  return { inaccuracy: t("Inaccuracy"), mistake: t("Mistake"), blunder: t("Blunder") }[label];
}

/** @param {{ number: number, side: Side }} place @param {string} san */
export function numbered({ number, side }, san) {
  return `${number}${side === "white" ? "." : "…"}${san}`;
}

/** @param {Variation} line @param {number} plies */
export function lineText(line, plies) {
  const offset = line.side === "white" ? 0 : 1;

  const words = line.san.slice(0, plies).map((san, index) => {
    if (index === 0) return numbered(line, san);
    return (index + offset) % 2 ? san : `${line.number + (index + offset) / 2}.${san}`;
  });
  return words.join(" ");
}

/** @param {Eval} evaluation */
export function evalText({ cp, mate }) {
  if (cp === null) return `#${mate || ""}`;

  const pawns = (Math.sign(cp) * Math.round(Math.abs(cp) / 10)) / 10;
  return `${pawns > 0 ? "+" : ""}${pawns.toFixed(1)}`;
}

/** @param {string} fen @returns {Side} */
export function sideToMove(fen) {
  return fen.split(" ")[1] === "w" ? "white" : "black";
}
