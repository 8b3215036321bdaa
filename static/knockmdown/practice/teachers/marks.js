// The rule for marks, and the files that hold them.

/** @import {PupilRow} from "../../views.js" */
import { helpLink } from "../../../help/link.js";
import { card } from "../../../survival/controls.js";
import { asName, h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { list, t, tn } from "../../../survival/text.js";

const MOST_NAMED = 50;

/** As in knockmdown/practice/marks.py. */
export const marks = () =>
  page.pupils.length > 0 &&
  card(
    t("Marks"),
    h(
      "p",
      null,
      t(
        "A pupil’s best board is marked out of 100. The best possible board gets 100, and each 1% more rolls on average costs 2 marks, down to 0. Luck plays no part. Boards tried after seeing the best board earn nothing, and someone who tried no board gets 0.",
      ),
    ),
    page.practice.own_spinners &&
      h(
        "p",
        null,
        t(
          "Each pupil’s spinner has the same chances on different numbers, so all are exactly as hard. Copying the best board of the game that you chose earns 0, and copying a classmate’s best board earns about {mark} on average. A pupil who moves each pile to the number with the same chance does get the same mark.",
          { mark: Math.round(page.mark_for_a_copy) },
        ),
      ),
    h(
      ".columns",
      null,
      gradebook("canvas", t("Marks for Canvas"), (by) =>
        t("In Canvas, import it in Grades. It finds pupils by {columns}.", { columns: list(by) }),
      ),
      gradebook("moodle", t("Marks for Moodle"), ([column]) =>
        t("In Moodle, import it as a CSV file, and map from and to “{column}”.", { column }),
      ),
      h(
        ".stack",
        null,
        h("a.button", { href: "marks.xlsx" }, t("Marks for Excel")),
        h("p.quiet", null, t("It has everybody, with or without an ID.")),
      ),
    ),
  );

/** @param {string} name @param {string} label @param {(by: string[]) => string} howTo */
function gradebook(name, label, howTo) {
  /** @type {{by: string[], matched: number[]}} */
  const { by, matched } = page.gradebooks[name];
  if (!matched.length)
    return h(
      ".stack",
      null,
      h("button", { disabled: true }, label),
      h("p.quiet", null, t("This needs a class list with IDs or email addresses.")),
    );
  const inTheFile = new Set(matched);
  /** @type {PupilRow[]} */
  const others = page.pupils.filter((/** @type {PupilRow} */ { id }) => !inTheFile.has(id));
  const names = others.slice(0, MOST_NAMED).map((pupil) => asName(pupil.name));
  return h(
    ".stack",
    null,
    h("a.button", { href: `marks.csv?for=${name}` }, label),
    h("p.quiet", null, howTo(by)),
    others.length > 0 &&
      h(
        "details.notice",
        null,
        h(
          "summary",
          null,
          tn(
            "{count} pupil cannot be matched, and is left out",
            "{count} pupils cannot be matched, and are left out",
            others.length,
          ),
        ),
        h("p.wraps", null, names.join(", "), others.length > names.length && ", …"),
        h(
          "p",
          null,
          t("Merge them with someone on your list, or correct the list."),
          " ",
          helpLink("classroom#marks"),
        ),
      ),
  );
}
