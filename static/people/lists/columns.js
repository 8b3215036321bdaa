// Correcting the server's guesses: the sheet, the row of headings, and what each column holds.

/** @import {Column, Preview} from "../views.js" */
import { menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { draft, read } from "./draft.js";

// A gradebook has a column for each assignment.
const SHOWN_AT_FIRST = 8;
// A name may be made of several columns.
const REPEATABLE = ["none", "first", "last"];

/** @returns {[string, string][]} */
const roles = () => [
  ["none", t("Not used")],
  ["name", t("Name")],
  ["first", t("First name")],
  ["last", t("Last name")],
  ["id", t("ID")],
  ["email", t("Email address")],
  ["group", t("Group")],
  ["table", t("Table")],
];

/** @param {Preview} preview @param {Column} column @param {number} at */
function assigning(preview, { heading, examples }, at) {
  const now = draft.choices.roles ?? preview.columns.map(({ role }) => role);
  const assign = (/** @type {string} */ role) => {
    const others = now.map((each) => (each === role && !REPEATABLE.includes(role) ? "none" : each));
    return read({ ...draft.choices, roles: others.map((each, n) => (n === at ? role : each)) });
  };
  return h(
    "div",
    { key: at },
    menu(heading || t("Column {number}", { number: at + 1 }), roles(), now[at], assign),
    h("small", { dir: "auto" }, examples.join(" · ")),
  );
}

/** @param {Preview} preview */
export function columns(preview) {
  const { sheets, sheet, header, top_rows } = { ...preview, ...draft.choices };
  const all = [...preview.columns.entries()].filter(([, c]) => c.heading || c.examples.length);
  const front = all.filter(([, { role }], place) => place < SHOWN_AT_FIRST || role !== "none");
  const rest = all.filter((each) => !front.includes(each));
  const grid = (/** @type {[number, Column][]} */ some) =>
    h(
      ".list-columns",
      null,
      some.map(([at, column]) => assigning(preview, column, at)),
    );
  /** @type {[number, string][]} */
  const rows = top_rows.map(({ row, text }) => [row, `${row}: ${text}`]);
  return [
    h(
      ".row.ends",
      null,
      sheets.length > 1 &&
        menu(t("Sheet"), [...sheets.entries()], sheet, (n) => read({ sheet: n })),
      menu(t("The row above the first person"), [[0, t("There is none")], ...rows], header, (row) =>
        read({ sheet, header: row }),
      ),
    ),
    grid(front),
    rest.length > 0 && h("details", null, h("summary", null, t("More columns")), grid(rest)),
  ];
}
