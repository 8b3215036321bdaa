// One practice link, for its teacher: the address, who has tried, and how well.

/** @import {PracticeView, PupilRow, TryView} from "../views.js" */
import { copy } from "../../survival/clipboard.js";
import { card, field, sheet, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Editor } from "../../survival/editing.js";
import { wideTable } from "../../survival/html-tables.js";
import { page, show } from "../../survival/screen.js";
import { number, t, tn } from "../../survival/text.js";
import { problemNotice, problemWith } from "../../survival/typed.js";
import { miniature } from "../miniature.js";
import { rollsText } from "../score.js";
import { adopt, dateText, failure, keepFresh, send } from "./calls.js";
import { dataOf, showings, termsForm, termsOf, whereItWorks } from "./terms.js";

const LOOK_EVERY = 10000;

/** @type {import("./terms.js").Terms} */
const terms = { title: "", day: "", tries_allowed: 1, showing: "later" };
const editor = new Editor({
  labels: {
    title: t("Title"),
    due: t("Due date"),
    tries_allowed: t("Tries for each pupil"),
    showing: t("When do pupils see the best board?"),
  },
  words: {
    due: (due) => (due ? dateText(due) : t("No due date")),
    tries_allowed: number,
    showing: (showing) => showings(terms)[showing],
  },
  read: () => dataOf(terms),
  write: (fields) => Object.assign(terms, termsOf(fields)),
  saved: adopt,
});
editor.open(`practice ${page.id}`, page.stored);
/** The boards start hidden, because this page may be on the wall for its QR code. */
const view = {
  copied: false,
  boards: false,
  closing: false,
  removing: /** @type {PupilRow | null} */ (null),
};

keepFresh(LOOK_EVERY);

show(() =>
  h(
    "main.page.stack",
    null,
    h(
      ".row.spread",
      null,
      h("h1", null, h("bdi.wraps", null, page.practice.title || t("Practice link"))),
      h("a.button", { href: "../" }, t("All practice links")),
    ),
    h(".columns", null, invitation(), settings()),
    classList(),
    removal(),
    closing(),
  ),
);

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
    page.warning ? h("p.notice.bad", null, page.warning) : whereItWorks(),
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

function classList() {
  /** @type {{pupils: PupilRow[], optimum: TryView, practice: PracticeView}} */
  const { pupils, optimum } = page;
  const tried = pupils.filter(({ tries }) => tries).length;
  const board = (/** @type {TryView | null} */ made) =>
    made
      ? h("span.row", null, miniature(made.board, optimum.board), rollsText(made.expected_rolls))
      : "–";
  const row = (/** @type {PupilRow} */ pupil) => [
    h("bdi", { translate: "no" }, pupil.name),
    number(pupil.tries),
    ...(view.boards
      ? [
          board(pupil.first),
          [
            board(pupil.best),
            pupil.after_optimum && h("span.tag.warn", null, t("had seen the best board")),
          ],
        ]
      : []),
    pupil.latest ? dateText(pupil.latest) : "–",
    h(
      "button",
      {
        "aria-label": t("Remove {name}", pupil),
        onclick: () => Object.assign(view, { removing: pupil }),
      },
      t("Remove"),
    ),
  ];
  const boards = view.boards ? [t("First board"), t("Their best board")] : [];
  return h(
    "section.card.stack",
    null,
    h(
      ".row.spread",
      null,
      h(
        "h2",
        null,
        tn("{count} pupil has tried a board", "{count} pupils have tried a board", tried),
      ),
      toggle(t("Show me the boards, and the best board"), view.boards, (shown) =>
        Object.assign(view, { boards: shown }),
      ),
    ),
    page.stale &&
      h("p.notice.bad", { role: "alert" }, t("Reconnecting… What you see may be out of date.")),
    view.boards &&
      h(
        "p",
        null,
        t(
          "Beside each board are the rolls that it needs on average, so fewer is better. The line is the best possible board, which needs {rolls}. A board that a pupil made after seeing it counts as their best only if they made none before.",
          { rolls: number(optimum.expected_rolls, 1) },
        ),
      ),
    pupils.length
      ? wideTable(
          t("Pupils"),
          [t("Name"), t("Tries"), ...boards, t("Latest try"), h("span.unseen", null, t("Remove"))],
          pupils.map(row),
        )
      : h("p.quiet", null, t("Nobody yet. Names appear here as people join.")),
    h(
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
    ),
  );
}

function removal() {
  const { removing: pupil } = view;
  if (!pupil) return null;
  const close = () => Object.assign(view, { removing: null });
  const remove = async () => (await send(`remove/${pupil.id}/`, {})).error || close();
  return sheet(
    t("Remove {name}", pupil),
    close,
    [h("p", null, t("Their name and their boards are deleted. This cannot be undone.")), failure()],
    h("button.primary", { onclick: remove }, t("Remove")),
  );
}
