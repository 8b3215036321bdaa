// What the solver says of the rulebook that is being edited (bank/rulebooks/rating.py).

/** @import {Rating} from "../views.js" */
import { h } from "../../survival/dom.js";
import { say, t } from "../../survival/text.js";
import { dealPicture } from "../deal-picture.js";
import { ofChips, pile } from "../pieces.js";

/** @param {Rating} rating */
export const ratingPicture = ({ plan, remarks, sizes, value, sets, set_count, sets_proven }) => [
  h(
    "p.notice.verdict",
    { class: plan.solvable ? "good" : plan.solvable === false && "bad" },
    h("strong", null, remarks.map(say).join(" ")),
  ),
  dealPicture(plan, false),
  h("p", null, say(sizes)),
  h("p", null, say(value)),
  sets.length > 0 &&
    h(
      "details",
      null,
      h("summary", null, t("Chips that are enough to save this group")),
      h(
        ".stack",
        null,
        h(
          "p",
          null,
          sets_proven
            ? t("Each of these is enough, and none can spare a chip.")
            : t("Each of these is enough. The solver ran out of time, so fewer may do."),
        ),
        h(
          "ul.plain.row.sufficient",
          null,
          sets.map((chips) => h("li", null, pile(ofChips(chips), 1))),
        ),
        set_count > sets.length &&
          h("p.quiet", null, t("{count} more", { count: set_count - sets.length })),
      ),
    ),
];
