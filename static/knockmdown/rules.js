// The rules, with a picture of the one that players forget.

/** @import {Dice} from "./types.js" */
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";
import { boardPicture } from "./board.js";
import { described, die } from "./dice.js";

/** A round's dice, or a briefing's. @typedef {Pick<Dice, "kind" | "count" | "sides"> & {bins?: number, labels?: string[]}} Rolled */

const MOST_DICE_DRAWN = 3;
const PILES = [1, 3, 2];
/** @type {Rolled} */
const CLASSIC = { kind: "total", count: 2, sides: 6, bins: 11 };

export const title = () => t("Knock ’m Down");

/** A throw that these dice can show, its result, and the numbers beside that. @param {Rolled} dice */
function exampleThrow({ kind, count, bins, labels }) {
  const lowest = { total: count, difference: 0, spinner: 1 }[kind];
  const size = bins ?? labels?.length ?? 0;
  const result = lowest + Math.floor(size / 2);
  const even = Array.from({ length: count }, (_, at) => Math.floor((result + at) / count));
  const numbers = [result - 1, result, result + 1].filter((number) => number < lowest + size);
  const faces = kind === "difference" ? [result + 1, 1] : even;
  return { result, numbers, faces: faces.length <= MOST_DICE_DRAWN ? faces : [] };
}

/** @param {{dice: Rolled} | null} [variant] */
export function rules(variant) {
  const dice = variant?.dice ?? CLASSIC;
  const { result, numbers, faces } = exampleThrow(dice);
  const before = PILES.slice(0, numbers.length);
  /** @param {string} label @param {number[]} values */
  const example = (label, values) =>
    boardPicture({
      labels: numbers.map(String),
      solid: { label, values },
      outline: { label, values: before },
      tokens: true,
      plain: true,
    });
  const after = before.map((pile, at) => (numbers[at] === result ? pile - 1 : pile));
  return [
    h(
      "p",
      null,
      t(
        "Put your tokens on the numbers that you expect to be rolled. Everyone shares the same rolls.",
      ),
      " ",
      described(dice),
    ),
    h(
      ".one-token",
      null,
      example(t("Before a roll of {result}", { result }), before),
      h(
        ".thrown",
        { "aria-hidden": true },
        faces.map((face) => die(face, dice.sides)),
        h("b", null, result, " ", h("span.arrow", null, "→")),
      ),
      example(t("After a roll of {result}", { result }), after),
    ),
    h(
      "p",
      null,
      h("strong", null, t("Each roll takes one token off its number, never the whole pile.")),
      " ",
      t("The first to have no tokens left wins."),
    ),
  ];
}
