// One practice link, for its teacher: the address, who has tried, and how well.

import { helpLink } from "../../../help/link.js";
import { copy } from "../../../survival/clipboard.js";
import { card, field, sheet } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { Editor } from "../../../survival/editing.js";
import { page, show } from "../../../survival/screen.js";
import { number, t } from "../../../survival/text.js";
import { problemNotice, problemWith } from "../../../survival/typed.js";
import { adopt, dateText, keepFresh } from "../calls.js";
import { classList } from "./class-list.js";
import { listAndCards } from "./handing-out.js";
import { justChosen } from "./lists.js";
import { marks } from "./marks.js";
import { onePupil, openPupil } from "./one-pupil.js";
import { blankTerms, dataOf, showings, termsForm, termsOf, whereItWorks } from "./terms.js";

const LOOK_EVERY = 10000;

const terms = blankTerms();
const editor = new Editor({
  labels: {
    title: t("Title"),
    due: t("Due date"),
    tries_allowed: t("Tries for each pupil"),
    showing: t("When do pupils see the best board?"),
    notice: t("Notice for pupils"),
    must_agree: t("Pupils must agree to it"),
  },
  words: {
    due: (due) => (due ? dateText(due) : t("No due date")),
    tries_allowed: number,
    showing: (showing) => showings(terms)[showing],
    must_agree: (must) => (must ? t("Yes") : t("No")),
  },
  read: () => dataOf(terms),
  write: (fields) => Object.assign(terms, termsOf(fields)),
  saved: adopt,
});
editor.open(`practice ${page.id}`, page.stored);
const view = { copied: false, closing: false };
// A saved list's page leads here to erase someone.
openPupil({ id: Number(new URLSearchParams(location.search).get("pupil")) });
const list = justChosen();
const listForm = { list, error: "", open: list !== null };

keepFresh(LOOK_EVERY);

show(() =>
  h(
    "main.page.stack",
    null,
    h(
      ".row.spread",
      null,
      h("h1", null, h("bdi.wraps", null, page.practice.title || t("Practice link"))),
      h("a.button", { href: "../../" }, t("All practice links")),
    ),
    page.signedOut
      ? signedOut()
      : [
          h(".columns", null, invitation(), settings()),
          h("section.card.stack", null, classList(), filesAndDeletion()),
          marks(),
          onePupil(),
          closing(),
        ],
  ),
);

/** The pupils go off the screen. What was typed comes back after signing in, in any tab. */
function signedOut() {
  const text = t("There is no answer, because you have been signed out.");
  const again = h("a", { href: location.pathname }, t("Sign in"));
  return h("p.notice.bad", { role: "alert" }, text, " ", again);
}

function invitation() {
  const onclick = async () => Object.assign(view, { copied: await copy(page.address) });
  return card(
    t("Give pupils this link"),
    h(
      ".row.practice-address",
      null,
      h("img", { src: page.qr, alt: t("QR code for this link"), width: 160, height: 160 }),
      h(
        ".stack.grow",
        null,
        field(t("Address"), page, "address", { readonly: true, dir: "ltr" }),
        h("button.primary", { onclick }, t("Copy the link")),
        h("span", { role: "status" }, view.copied && t("The link is copied.")),
      ),
    ),
    page.warning
      ? h("p.notice.bad", null, page.warning, " ", helpLink("venue#when-phones-cannot-connect"))
      : whereItWorks(),
    listAndCards(listForm),
  );
}

function settings() {
  const [saved, { due }] = [!editor.unsaved, page.practice];
  const onsubmit = () =>
    problemWith(terms) ||
    (actsAtOnce() ? Object.assign(view, { closing: true }) : editor.save("change/"));
  return h(
    "form.card.stack",
    { onsubmit },
    h("h2", null, t("Settings for this link")),
    termsForm(terms),
    problemNotice(terms),
    due && saved && h("p.quiet", null, t("Due: {date}", { date: dateText(due) })),
    editor.notices(),
    h(
      "button",
      { type: "submit", class: !saved && "primary", disabled: saved || editor.saving },
      saved ? t("Saved") : t("Save"),
    ),
  );
}

/** Whether a due date in the past would close the link, or give the best board away, on saving. */
function actsAtOnce() {
  const [{ due, showing }, { overdue, showing: before }] = [dataOf(terms), page.practice];
  const passed = due !== null && Date.parse(due) < Date.now();
  return passed && (!overdue || (showing === "when_due" && before !== showing));
}

function closing() {
  if (!view.closing) return null;
  const close = () => Object.assign(view, { closing: false });
  const onclick = () => close() && editor.save("change/");
  return sheet(
    t("That due date has already passed."),
    close,
    [
      h("p", null, t("Due: {date}", { date: dateText(dataOf(terms).due ?? "") })),
      h(
        "p",
        null,
        terms.showing === "when_due"
          ? t("If you save it, pupils see the best board at once, and can send no more boards.")
          : t("If you save it, pupils can send no more boards."),
      ),
    ],
    h("button.primary", { onclick }, t("Save it anyway")),
  );
}

function filesAndDeletion() {
  return h(
    "form.row",
    {
      method: "post",
      action: "delete/",
      "data-confirm": t("Delete this link, with every name and board? This cannot be undone."),
    },
    h("a.button", { href: "results.xlsx" }, t("Download for Excel")),
    h("a.button", { href: `results.csv?separator=${page.separator}` }, t("Download as CSV")),
    h("input", {
      type: "hidden",
      name: "csrfmiddlewaretoken",
      value: document.querySelector(".footer [name=csrfmiddlewaretoken]")?.getAttribute("value"),
    }),
    h("button.danger", { type: "submit" }, t("Delete the link")),
  );
}
