// Grouping written answers into themes: tick several, then name or pick one.

/** @import {Card, Pile, Sorting, ThemePile} from "../../rooms/views.js" */
import { field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { marks } from "./marks.js";
import { themeList } from "./theme-list.js";

/** Sends a command about the question, and says whether it was done. @typedef {(type: string, data: object) => Promise<boolean>} Change */
/** A theme by its name, which may be new, or by its number. @typedef {{name?: string, theme?: number}} Into */

const work = { question: 0, ticked: /** @type {Set<string>} */ (new Set()), name: "", find: "" };

const boxes = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".ungrouped input")]);

/** @param {Sorting} sorting @param {Change} change */
export function sorter({ question, ungrouped, themes }, change) {
  if (work.question !== question) Object.assign(work, { question, ticked: new Set(), find: "" });
  const wanted = work.find.trim().toLowerCase();
  const found = ungrouped.cards.filter(({ text }) => text.toLowerCase().includes(wanted));
  const ticked = ungrouped.cards.filter(({ id }) => work.ticked.has(id));
  const count = ticked.reduce((sum, card) => sum + card.count, 0);
  const group = async (/** @type {Into} */ into) => {
    const answers = ticked.map(({ id }) => id);
    if (!count || !(await change("theme.group", { answers, was: null, ...into }))) return;
    for (const id of answers) work.ticked.delete(id);
    Object.assign(work, { find: "", name: work.name === into.name ? "" : work.name });
    // What had the focus is gone or disabled now, and the next answer is where work goes on.
    const next = found.findIndex((card) => !ticked.includes(card));
    boxes()
      .find((box) => box.closest("li")?.dataset.id === found[next]?.id)
      ?.focus();
  };
  return h(
    ".sorter",
    null,
    h(".stack", null, tickList(ungrouped, found)),
    h(
      ".stack",
      null,
      naming(themes, count, group),
      themeList(themes, change, count ? group : null),
      // Last, so that it moves no theme's button when it appears.
      count > 0 && ticked.every((card) => card.typed_in) && takingBack(ticked, change),
    ),
  );
}

/** @param {Pile} pile @param {Card[]} found */
function tickList({ count, cards }, found) {
  const more = count - cards.reduce((sum, card) => sum + card.count, 0);
  /** @param {Card[]} some @param {boolean} on */
  const tick = (some, on) => {
    for (const { id } of some) work.ticked[on ? "add" : "delete"](id);
  };
  if (!count) return h("p", null, t("Every answer is in a theme."));
  return [
    h("h3", null, tn("{count} answer has no theme", "{count} answers have no theme", count)),
    h(
      ".row.ends",
      null,
      field(t("Find a word"), work, "find", { type: "search" }),
      work.find.trim() && h("button", { onclick: () => tick(found, true) }, t("Tick all of these")),
    ),
    h(
      "ul.plain.ungrouped",
      { onkeydown: moveOn },
      found.map((card) =>
        h(
          "li",
          { key: card.id, "data-id": card.id },
          toggle(
            [h("bdi.wraps.passage", null, card.text), marks(card)],
            work.ticked.has(card.id),
            (on) => tick([card], on),
          ),
        ),
      ),
    ),
    more > 0 &&
      h(
        "p.quiet",
        null,
        tn(
          "{count} more answer follows as you group these.",
          "{count} more answers follow as you group these.",
          more,
        ),
      ),
    h("p.quiet", null, t("The arrow keys move, Space ticks, and Enter goes on to the name.")),
  ];
}

/** @param {KeyboardEvent} event */
function moveOn(event) {
  const [all, step] = [boxes(), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (step) all[all.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  else if (event.key === "Enter") document.getElementById("theme-name")?.focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {ThemePile[]} themes @param {number} count @param {(into: Into) => unknown} group */
const naming = (themes, count, group) =>
  h(
    "form.row.ends",
    { onsubmit: () => group({ name: work.name }) },
    field(t("Name of the theme"), work, "name", { id: "theme-name", list: "theme-names" }),
    h(
      "datalist",
      { id: "theme-names" },
      themes.map(({ name }) => h("option", { value: name })),
    ),
    h(
      "button",
      { type: "submit", disabled: !count || !work.name.trim() },
      count ? tn("Group {count} answer", "Group {count} answers", count) : t("Tick some answers"),
    ),
  );

/** For a slip in typing. @param {Card[]} typed @param {Change} change */
function takingBack(typed, change) {
  const onclick = async () => {
    const answers = typed.map(({ id }) => id);
    if (!(await change("question.take_back", { answers }))) return;
    for (const id of answers) work.ticked.delete(id);
    boxes()
      .find((box) => !answers.includes(box.closest("li")?.dataset.id ?? ""))
      ?.focus();
  };
  return h(".row", null, h("button", { onclick }, t("Take back what I typed in")));
}
