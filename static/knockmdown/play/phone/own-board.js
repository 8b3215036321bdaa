// What is left of a player's board. The phone works it out, so a roll is the same news for all.

/** @import {PublicView} from "../../types.js" */
import { t, tn } from "../../../survival/text.js";
import { boardPicture, leftOf } from "../../board.js";

const FITS_ACROSS = 11;

/** @param {Pick<PublicView, "dice" | "hits" | "recent" | "rolls">} view @param {number[]} board */
export function ownBoard(view, board) {
  const bins = [...board.keys()].filter((bin) => board[bin] || board.length <= FITS_ACROSS);
  const [left, at] = [leftOf(board, view.hits), view.recent.at(-1) ?? -1];
  return boardPicture({
    labels: bins.map((bin) => view.dice.labels[bin]),
    solid: { label: t("Your tokens"), values: bins.map((bin) => left[bin]) },
    outline: { label: t("Your board"), values: bins.map((bin) => board[bin]) },
    hit: { bin: bins.indexOf(at), roll: view.rolls, taken: board[at] >= view.hits[at] },
    tokens: true,
    plain: true,
  });
}

/** What the latest roll did to a board. @param {Pick<PublicView, "dice" | "hits" | "recent">} view @param {number[]} board */
export function effectText({ dice, hits, recent }, board) {
  const at = recent.at(-1);
  if (at === undefined) return t("Each roll takes one token off the number that is rolled.");
  return board[at] >= hits[at]
    ? t("One token came off number {bin}.", { bin: dice.labels[at] })
    : t("You have no token on number {bin}.", { bin: dice.labels[at] });
}

/** @param {number} tokens */
export const leftText = (tokens) =>
  tn("You have {count} token left.", "You have {count} tokens left.", tokens);
