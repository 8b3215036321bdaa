// Placing tokens with one thumb, in a room or practising alone.

/** @import {Child} from "../../../survival/dom.js" */
/** @import {Dice} from "../../types.js" */
import { announce } from "../../../survival/alerts.js";
import { choice } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { number, t, tn } from "../../../survival/text.js";
import { countsWays, oddsGrid, oddsText, showsGrid } from "../../odds.js";

const TOKENS_IN_A_ROW = 5;
const FEW_NUMBERS = 6;

/**
 * @typedef {object} Editing
 * @property {Dice} dice
 * @property {number} tokens
 * @property {number[]} board
 * @property {(board: number[]) => void} keep
 * @property {{stride: number}} taps How many tokens one tap moves.
 * @property {string} ready What to say once all the tokens are placed.
 * @property {(incomplete: boolean) => Child} finish The button that ends the placing.
 */

/** @param {number} tokens @param {number[]} board */
export const unplaced = (tokens, board) => board.reduce((rest, pile) => rest - pile, tokens);

/** @param {number} tokens */
export const toPlaceText = (tokens) =>
  tn("{count} token to place", "{count} tokens to place", tokens);

/** @param {string} bin @param {number} tokens */
const pileText = (bin, tokens) =>
  tn("Number {bin} has {count} token.", "Number {bin} has {count} tokens.", tokens, { bin });

/** A row for each number. @param {Pick<Editing, "dice" | "tokens" | "board" | "keep">} editing */
export function piles({ dice, tokens, board, keep }, stride = 1) {
  const left = unplaced(tokens, board);
  const likeliest = Math.max(...(dice.chances ?? []));

  /** Spent buttons keep the focus, which a disabled one would drop. @param {number} at @param {number} change @param {string} label @param {string} sign */
  const stepper = (at, change, label, sign) => {
    const onclick = () => {
      const [bin, count] = [dice.labels[at], board[at] + change];
      keep(board.map((pile, index) => (index === at ? count : pile)));
      announce(`${pileText(bin, count)} ${toPlaceText(left - change)}`);
    };
    return h(
      "button",
      { "aria-label": label, "aria-disabled": !change, "data-repeats": "", onclick },
      sign,
    );
  };
  const row = (/** @type {string} */ bin, /** @type {number} */ at) =>
    h(
      "li",
      null,
      h("b.bin-name", null, bin),
      dice.chances &&
        h(
          "span.bin-odds",
          { style: { "--share": dice.chances[at] / likeliest } },
          oddsText(dice, at),
        ),
      h(
        "span.bin-tokens",
        { role: "img", "aria-label": pileText(bin, board[at]), "data-tokens": board[at] },
        Array.from({ length: board[at] > TOKENS_IN_A_ROW ? 1 : board[at] }, () => h("i.token")),
        board[at] > TOKENS_IN_A_ROW && h("b", null, `×${number(board[at])}`),
      ),
      stepper(at, -Math.min(stride, board[at]), t("Take from {bin}", { bin }), "−"),
      stepper(at, Math.min(stride, left), t("Add to {bin}", { bin }), "+"),
    );
  const looks = [countsWays(dice) && "in-ways", board.length > FEW_NUMBERS && "long"];
  return h(
    "ul.card.plain.placing",
    { class: looks.filter(Boolean).join(" ") },
    dice.labels.map(row),
  );
}

/** @param {Editing} editing */
export function boardEditor(editing) {
  const { dice, tokens, board, taps, ready, finish } = editing;
  const left = unplaced(tokens, board);
  const strides = [1, 10, 100, 1000].filter((size) => size === 1 || 2 * size < tokens);
  const stride = strides.includes(taps.stride) ? taps.stride : 1;
  return [
    piles(editing, stride),
    showsGrid(dice) &&
      h(
        "section.card.stack",
        null,
        h("h2", null, t("Every way that the two dice can land")),
        oddsGrid(dice),
      ),
    h(
      ".thumb-bar.placing-bar",
      null,
      strides.length > 1 &&
        choice(
          t("Tokens for each tap"),
          strides.map((size) => [size, `×${size}`]),
          stride,
          (size) => Object.assign(taps, { stride: size }),
        ),
      h("p", null, h("i.token"), left ? toPlaceText(left) : ready),
      finish(left > 0),
    ),
  ];
}
