// One player's boards from try to try, in a room or practising alone.

import { h } from "../../../survival/dom.js";
import { t, tn } from "../../../survival/text.js";
import { boardPicture } from "../../board.js";
import { tenths } from "../../score.js";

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
