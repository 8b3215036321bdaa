// What is left of a player's board. The phone works it out, so a roll is the same news for all.

/** @import {PublicView} from "../types.js" */
import { t } from "../../survival/text.js";
import { boardPicture, leftOf } from "../board.js";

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
