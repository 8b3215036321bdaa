// One player's boards from try to try, in a room or practising alone.

import { h } from "../../survival/dom.js";
import { number, t } from "../../survival/text.js";
import { boardPicture } from "../board.js";

/**
 * @param {string[]} labels
 * @param {{title: string, board: number[], words: string}[]} tries
 * @param {number[]} [best] Drawn as an outline behind each, once it has been revealed.
 */
export const triesList = (labels, tries, best) =>
  h(
    "ol.plain.tries",
    null,
    tries.map(({ title, board, words }) =>
      h(
        "li",
        null,
        h("p", null, h("strong", null, title), " ", words),
        boardPicture({
          labels,
          solid: { label: t("Your board"), values: board },
          outline: best && { label: t("The best board"), values: best },
          tokens: true,
          plain: true,
        }),
      ),
    ),
  );

/** @param {number} rolls */
export const needsText = (rolls) =>
  t("This board needs {rolls} rolls on average.", { rolls: number(rolls, 1) });

/** How the latest board compares with the first. @param {number[]} rolls @param {number} fewest */
export function improvementText(rolls, fewest) {
  const saved = rolls[0] - rolls[rolls.length - 1];
  const figures = { rolls: number(Math.abs(saved), 1), best: number(fewest, 1) };
  const best = t("The best board, in outline, needs {best}.", figures);
  if (Math.abs(saved) < 0.05)
    return `${t("Your last board is about as good as your first.")} ${best}`;
  const change =
    saved > 0
      ? t("Your last board needs {rolls} fewer rolls than your first.", figures)
      : t("Your last board needs {rolls} more rolls than your first.", figures);
  return `${change} ${best}`;
}
