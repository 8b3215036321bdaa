// One player's boards from try to try, in a room or practising alone.

import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { boardPicture } from "../board.js";
import { tenths } from "../score.js";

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
  tn(
    "This board needs {count} roll on average.",
    "This board needs {count} rolls on average.",
    tenths(rolls),
  );

/** How the latest board compares with the first. @param {number[]} rolls @param {number} fewest */
export function improvementText(rolls, fewest) {
  const saved = tenths(rolls[0] - rolls[rolls.length - 1]);
  const best = t("The best board, in outline, needs {best}.", { best: tenths(fewest) });
  if (!saved) return `${t("Your last board is about as good as your first.")} ${best}`;
  const change =
    saved > 0
      ? tn(
          "Your last board needs {count} roll fewer than your first.",
          "Your last board needs {count} fewer rolls than your first.",
          saved,
        )
      : tn(
          "Your last board needs {count} roll more than your first.",
          "Your last board needs {count} more rolls than your first.",
          -saved,
        );
  return `${change} ${best}`;
}
