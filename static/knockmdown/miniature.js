// A board small enough to set beside many others.

import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";

/**
 * @param {number[]} board
 * @param {number[]} other Drawn as a line across it.
 * @param {number} [tallest] The pile that would reach the top.
 */
export function miniature(board, other, tallest = Math.max(...board, ...other)) {
  const y = (/** @type {number} */ pile) => Math.round(100 - (100 * pile) / tallest);
  const piles = board.map((pile, bin) => (pile ? `M${10 * bin + 1} 100V${y(pile)}h8V100z` : ""));
  return h(
    "svg.miniature",
    {
      viewBox: `0 0 ${10 * board.length} 100`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": t("Piles of {board}, compared with piles of {other}", {
        board: board.join(" "),
        other: other.join(" "),
      }),
    },
    h("path", { d: piles.join("") }),
    h("path.against", { d: `M0 100${other.map((pile) => `V${y(pile)}h10`).join("")}V100` }),
  );
}
