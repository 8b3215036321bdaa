// What the solver says of the rulebook that is being edited (bank/rulebooks/rating.py).

/** @import {Rating} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { say, t, tn } from "../../survival/text.js";
import { ofChips, pile } from "../pieces.js";
import { dealPicture } from "../solver/deal-picture.js";

/** @param {Rating} rating */
export const ratingPicture = ({
  plan,
  remarks,
  sizes,
  value,
  sets,
  set_count,
  sets_proven,
  mends,
}) => [
  h(
    "p.notice.verdict",
    { class: plan.solvable ? "good" : plan.solvable === false && "bad" },
    h("strong", null, remarks.map(say).join(" ")),
    plan.solvable === null && [" ", helpLink("rulebooks#what-is-proven", t("Read more"))],
  ),
  mends.length > 0 &&
    h(
      "ul.stack",
      null,
      mends.map((each) => h("li", null, say(each))),
    ),
  dealPicture(plan, false),
  h("p", null, say(sizes)),
  h("p", null, say(value)),
  sets.length > 0 &&
    h(
      "details",
      null,
      h("summary", null, t("How few chips would save this group?")),
      h(
        ".stack",
        null,
        h(
          "p",
          null,
          sets_proven
            ? t("Each box holds enough chips to save the whole group, with not one to spare.")
            : t(
                "Each box holds enough chips to save the whole group. The search ran out of time, so fewer may do.",
              ),
        ),
        h(
          "ul.plain.row.sufficient",
          null,
          sets.map((chips) => h("li", null, pile(ofChips(chips), 0))),
        ),
        set_count > sets.length &&
          h(
            "p.quiet",
            null,
            tn(
              "One more such box is not shown.",
              "{count} more such boxes are not shown.",
              set_count - sets.length,
            ),
          ),
      ),
    ),
];
