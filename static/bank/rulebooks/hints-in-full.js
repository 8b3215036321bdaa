// A puzzle's hints in full, for a facilitator who has not run it before.

import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";

/** @param {string[]} hints */
export const hintsInFull = (hints) => [
  h("h3", null, t("The hints, from the gentlest to the one that gives the answer")),
  h(
    "ol",
    null,
    hints.map((hint) => h("li", null, hint)),
  ),
];
