// Grouping one question's answers after the workshop (survival/review/views/themes.py).

/** @import {Sorting} from "../../rooms/views.js" */
import { newId } from "../../survival/browser-storage.js";
import { card } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { save } from "../../survival/saving.js";
import { page, redraw, show } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { sorter } from "./sorting.js";
import { typingIn } from "./typing-in.js";

/** @type {{sorting: Sorting, withheld: string | null, error: string | null}} */
const known = { sorting: page.sorting, withheld: page.withheld, error: null };
/** A change that has had no answer keeps its id, so that sending it again does it once. */
let unanswered = { what: "", id: "" };

/** @param {import("../../survival/saving.js").Answer} reply */
function take({ sorting, withheld }) {
  if (sorting) Object.assign(known, { sorting, withheld });
}

/** @type {import("./sorting.js").Change} */
async function change(type, data) {
  const what = JSON.stringify([type, data]);
  if (unanswered.what !== what) unanswered = { what, id: newId() };
  const reply = await save(
    `${location.pathname}change/`,
    JSON.stringify({ id: unanswered.id, type, data }),
  );
  if (!reply.unanswered) unanswered = { what: "", id: "" };
  take(reply);
  known.error = reply.error ?? null;
  redraw();
  return !known.error;
}

show(() => {
  const { sorting, withheld, error } = known;
  const hasAnswers = sorting.ungrouped.count > 0 || sorting.themes.length > 0;
  return [
    error && h("p.notice.bad.sorting-problem", { role: "alert" }, error),
    card(
      h("bdi.wraps", null, page.text),
      h(
        ".row",
        null,
        h(
          "p.grow",
          null,
          t("Each change is kept at once. The shared link has it when you next save the report."),
        ),
        h("a.button.primary", { href: `/rooms/${page.code}/sponsor/` }, t("Open the report")),
      ),
      withheld === "open" &&
        h(
          "p.notice",
          null,
          t("This question is anonymous. Close it before you choose what to show."),
        ),
      hasAnswers && sorter(sorting, change),
    ),
    card(t("Type in answers from paper"), typingIn(page.code, sorting.question, take)),
  ];
});
