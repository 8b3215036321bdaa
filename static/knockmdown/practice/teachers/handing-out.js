// The link's class list, and the cards with which pupils come in.

/** @import {PupilRow} from "../../views.js" */
/** @import {Chosen} from "./lists.js" */
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t, tn } from "../../../survival/text.js";
import { call, send } from "../calls.js";
import { listMenu } from "./lists.js";

/** @param {Chosen & {error: string, open: boolean}} form */
export function listAndCards(form) {
  /** @type {PupilRow[]} */
  const pupils = page.pupils;
  const listed = pupils.filter((pupil) => pupil.listed).length;
  const use = async (/** @type {number | null} */ list) => {
    form.error = (await send("list/", { list })).error ?? "";
    call.error = "";
    if (!form.error) form.list = null;
  };
  const takeOff = () =>
    confirm(t("Take the list off this link? Cards of pupils who have not started stop working.")) &&
    use(null);
  return h(
    "details",
    { created: (/** @type {HTMLDetailsElement} */ fold) => (fold.open = form.open) },
    h("summary", null, t("Class list and cards")),
    h(
      ".stack",
      null,
      h(
        "p",
        { role: "status" },
        listed
          ? tn(
              "This link has a list of {count} pupil.",
              "This link has a list of {count} pupils.",
              listed,
            )
          : t("With a list you see who has not done the homework. Pupils never see the list."),
      ),
      listMenu(form, t("Choose a list")),
      listed > 0 &&
        h(
          "p.quiet",
          null,
          t(
            "The link keeps a copy, so use the list again after you correct it. Pupils who are no longer on it go, unless they have started.",
          ),
        ),
      form.error && h("p.notice.bad", { role: "alert" }, form.error),
      h(
        ".row",
        null,
        form.list !== null &&
          h(
            "button.primary",
            { disabled: call.busy, onclick: () => use(form.list) },
            t("Use this list"),
          ),
        pupils.length > 0 && h("a.button", { href: "cards/" }, t("Print a card for each pupil")),
        listed > 0 &&
          h("button.danger", { disabled: call.busy, onclick: takeOff }, t("Take the list off")),
      ),
    ),
  );
}
