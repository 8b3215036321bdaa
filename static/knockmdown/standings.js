// What the projector, the dashboard and the slides all say about a race.

/** @import {Dice, Position} from "./types.js" */
import { number, t, tn } from "../survival/text.js";
import { boardPicture } from "./board.js";

/** @param {Position} position */
export const positionText = ({ roll, left }) =>
  roll
    ? tn("done in {count} roll", "done in {count} rolls", roll)
    : tn("{count} token left", "{count} tokens left", left ?? 0);

const WEIGHTS_NAMED = 6;

/** @param {{dice: string, weights: number[]}} game */
export function diceName({ dice, weights }) {
  if (dice !== "spinner") return dice;
  const odds = weights.slice(0, WEIGHTS_NAMED).map((weight) => number(weight, 2));
  return t("Spinner {odds}", {
    odds: odds.join(" : ") + (weights.length > WEIGHTS_NAMED ? " …" : ""),
  });
}

/** How often each bin came up, against its odds if they are known. @param {Dice} dice @param {number[]} hits @param {number} [latest] */
export function rollsPicture({ labels, chances }, hits, latest = -1) {
  const rolls = hits.reduce((sum, count) => sum + count);
  const values = chances?.map((share) => share * rolls);
  const text = (/** @type {number} */ value) => number(value, value < 10 ? 1 : 0);
  return boardPicture({
    labels,
    solid: { label: t("Times it came up"), values: hits },
    outline: values && { label: t("What the odds predict"), values, text },
    hit: { bin: latest, roll: rolls, taken: false },
  });
}
