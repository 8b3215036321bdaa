// What the server read: the people, the rows that it cannot use, and what a correction changes.

/** @import {Details, Glimpse, Preview} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { toggle } from "../../survival/controls.js";
import { asName, h } from "../../survival/dom.js";
import { table } from "../../survival/html-tables.js";
import { t, tn } from "../../survival/text.js";
import { draft } from "./draft.js";

// Drawing 2,000 rows again at each key would make the title slow to type.
const SHOWN_AT_FIRST = 200;
let showsAll = false;

/** @param {number} rows */
const unusable = (rows) => tn("{count} row cannot be used.", "{count} rows cannot be used.", rows);

/** @param {Preview} preview */
export function summary({ people, groups, problems, gone, version, obstacle }) {
  const count = (/** @type {string} */ kind) => people.filter((one) => one.change === kind).length;
  const changes = { new: count("new"), changed: count("changed"), gone: gone.length };
  const sentences = [
    tn("{count} person was read.", "{count} people were read.", people.length),
    groups > 0 && tn("There is {count} group.", "There are {count} groups.", groups),
    problems.length > 0 && unusable(problems.length),
    version && t("New: {new}. Changed: {changed}. Gone: {gone}.", changes),
  ];
  const created = (/** @type {HTMLElement} */ heading) => heading.focus();
  return [
    h(
      "p",
      { key: `summary ${Boolean(version)}`, tabindex: -1, created },
      h("strong", null, sentences.filter(Boolean).join(" ")),
    ),
    obstacle && h("p.notice.bad", { role: "alert" }, obstacle),
  ];
}

/** @param {string} label @param {Glimpse[]} rows */
const rowList = (label, rows) =>
  h(
    ".scrolls.long",
    { tabindex: 0, role: "group", "aria-label": label },
    h(
      "ul.plain.wraps",
      null,
      rows.map(({ row, text, problem }) =>
        h(
          "li",
          null,
          h("strong", null, t("Row {row}", { row: String(row) })),
          ` (${asName(text)}) `,
          problem,
        ),
      ),
    ),
  );

/** @param {Preview} preview */
export function problems({ problems: rows, obstacle }) {
  const heading = unusable(rows.length);
  const leave = tn("Save without this row", "Save without these {count} rows", rows.length);
  return (
    rows.length > 0 &&
    h(
      ".notice.stack",
      null,
      h("p", null, h("strong", null, heading), " ", t("You can go back and correct the list.")),
      rowList(heading, rows),
      helpLink("people#making-a-list"),
      !obstacle && toggle(leave, draft.leaveOut, (leaveOut) => Object.assign(draft, { leaveOut })),
    )
  );
}

/** @param {Preview} preview */
export function passedOver({ passed_over: rows }) {
  const text = tn("{count} row is not a person", "{count} rows are not people", rows.length);
  return rows.length > 0 && h("details", null, h("summary", null, text), rowList(text, rows));
}

/** Those whom a correction touches come first. @param {Preview} preview */
export function people({ people: read, gone, version }) {
  /** @type {{row?: number, details: Details, before?: Details | null, change: string | null}[]} */
  const all = [
    ...gone.map((details) => ({ details, change: "gone" })),
    ...read.filter(({ change }) => change),
    ...read.filter(({ change }) => !change),
  ];
  /** @type {[keyof Details, string][]} */
  const fields = [
    ["name", t("Name")],
    ["id", t("ID")],
    ["email", t("Email address")],
    ["group", t("Group")],
    ["table", t("Table")],
  ];
  const used = fields.filter(([name]) =>
    all.some((one) => one.details[name] || one.before?.[name]),
  );
  /** @type {Record<string, import("../../survival/dom.js").Child>} */
  const tags = {
    new: h("span.tag.good", null, t("new")),
    changed: h("span.tag.warn", null, t("changed")),
    gone: h("span.tag.bad", null, t("gone")),
  };
  const shown = showsAll ? all : all.slice(0, SHOWN_AT_FIRST);
  const rows = shown.map(({ row, details, before, change }) => [
    [row, " ", version && change && tags[change]],
    ...used.map(([name]) => [
      before?.[name] && before[name] !== details[name] && [h("del", null, before[name]), " "],
      h("bdi", { translate: "no" }, details[name]),
    ]),
  ]);
  const onclick = () => {
    showsAll = true;
  };
  const whole = table([t("Row"), ...used.map(([, heading]) => heading)], rows);
  return [
    all.length > 0 &&
      h(".scrolls.long.framed", { tabindex: 0, role: "group", "aria-label": t("People") }, whole),
    shown.length < all.length && h(".row", null, h("button", { onclick }, t("Show everyone"))),
  ];
}
