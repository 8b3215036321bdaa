// Who has tried and how well, and who has not.

/** @import {PupilRow, TryView} from "../../views.js" */
import { field, toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { wideTable } from "../../../survival/html-tables.js";
import { page } from "../../../survival/screen.js";
import { number, t, tn } from "../../../survival/text.js";
import { miniature } from "../../miniature.js";
import { rollsText } from "../../score.js";
import { dateText } from "../calls.js";
import { openPupil } from "./one-pupil.js";

const MOST_ROWS = 200;
const SEARCH_FROM = 40;

/** Boards, marks and the rest of the list start hidden: this page may be on the wall for its QR code. */
const view = { boards: false, sought: "" };

export function classList() {
  /** @type {{pupils: PupilRow[], optimum: TryView}} */
  const { pupils, optimum } = page;
  const tried = pupils.filter(({ tries }) => tries);
  const others = pupils.filter(({ tries }) => !tries);
  const hidden = view.boards ? [t("First board"), t("Their best board"), t("Mark")] : [];
  return [
    h(
      ".row.spread",
      null,
      h(
        "h2",
        null,
        tn("{count} pupil has tried a board", "{count} pupils have tried a board", tried.length),
      ),
      toggle(t("Show me the boards, the marks and the best board"), view.boards, (boards) =>
        Object.assign(view, { boards }),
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
    (pupils.length >= SEARCH_FROM || view.sought) &&
      field(t("Find a pupil"), view, "sought", { type: "search" }),
    !pupils.length && h("p.quiet", null, t("Nobody yet. Names appear here as people join.")),
    tried.length > 0 && rows(t("Pupils"), tried, [t("Tries"), ...hidden, t("Latest try")], results),
    others.length > 0 && notDone(others),
  ];
}

/** @param {PupilRow[]} pupils */
function notDone(pupils) {
  const title = tn(
    "{count} pupil has not done the homework",
    "{count} pupils have not done the homework",
    pupils.length,
  );
  return h(
    "details",
    { key: "not done" },
    h("summary", null, title),
    rows(title, pupils, [t("So far")], ({ started }) => [
      started ? t("Has opened it, and tried no board") : t("Has not opened it"),
    ]),
  );
}

/** @param {string} label @param {PupilRow[]} pupils @param {string[]} headings @param {(pupil: PupilRow) => import("../../../survival/dom.js").Child[]} cells */
function rows(label, pupils, headings, cells) {
  const sought = view.sought.trim().toLowerCase();
  const found = pupils.filter(({ name }) => name.toLowerCase().includes(sought));
  const hasList = page.pupils.some((/** @type {PupilRow} */ { listed }) => listed);
  const row = (/** @type {PupilRow} */ pupil) => [
    [
      h("bdi", { translate: "no" }, pupil.name),
      " ",
      pupil.listed?.group && h("bdi.quiet", null, pupil.listed.group),
      hasList && !pupil.listed && h("span.tag.warn", null, t("not on the list")),
    ],
    ...cells(pupil),
    h(
      "button",
      { "aria-label": t("Manage {name}", pupil), onclick: () => openPupil(pupil) },
      t("Manage"),
    ),
  ];
  return [
    wideTable(
      label,
      [t("Name"), ...headings, h("span.unseen", null, t("Manage"))],
      found.slice(0, MOST_ROWS).map(row),
    ),
    found.length > MOST_ROWS &&
      h(
        "p.quiet",
        null,
        t("These are the first {most}. Find the others by name.", { most: MOST_ROWS }),
      ),
  ];
}

/** @param {PupilRow} pupil */
function results({ tries, first, best, after_optimum, mark, latest, spinner }) {
  const optimum = spinner?.optimum ?? page.optimum.board;
  const board = (/** @type {TryView | null} */ made) =>
    made && h("span.row", null, miniature(made.board, optimum), rollsText(made.expected_rolls));
  const seen = after_optimum && h("span.tag.warn", null, t("had seen the best board"));
  const hidden = view.boards ? [board(first), [board(best), seen], number(mark)] : [];
  return [number(tries), ...hidden, latest && dateText(latest)];
}
