// A puzzle's hints in full, for a facilitator who has not run it before.

import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";

/** @param {string[]} hints */
export const hintsInFull = (hints) => [
  h("h3", null, t("What the hints say, from gentle to exact")),
  h(
    "ol",
    null,
    hints.map((hint) => h("li", null, hint)),
  ),
];
