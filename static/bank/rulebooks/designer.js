// The designer: a rulebook on one side, and on the other what the solver makes of it.

/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Rating, Rule} from "../views.js" */
/** @import {SavedRulebooks, Titled} from "./saved.js" */
import { askServer, drawn, queryOf } from "../../survival/ask-server.js";
import { choice, field, inputOf, menu, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Editor, lastUnsaved } from "../../survival/editing.js";
import { save } from "../../survival/saving.js";
import { page, show } from "../../survival/screen.js";
import { say, t, tn } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { COLOURS } from "../pieces.js";
import { ruleName, ruleText } from "../rules.js";
import { ratingPicture } from "./rating.js";
import { openSide, ruleForm, sizeOf } from "./rule-form.js";
import { ownTitle, sharedTitle, toldApart } from "./saved.js";

const PATH = "/games/bank/rules";
const [MOST_RULES, MOST_PLAYERS, MOST_BYTES] = [6, 2000, 16 * 1024];

/** @type {SavedRulebooks} */
const rulebooks = page;
const group = { players: 12, typed: {} };
const headcount = wholeNumber(
  1,
  MOST_PLAYERS,
  t("Type a whole number of players, from 1 to {most}.", { most: MOST_PLAYERS }),
);
/** `source` is what was opened: a puzzle's name, an own rulebook's id, or `sharedAs` a colleague's. */
const work = { source: /** @type {string | number} */ ("") };
/** @type {Titled} */
const book = { title: "", colours: [], rules: [] };

const editor = new Editor({
  labels: { title: t("Title"), rulebook: t("The rules") },
  words: {
    rulebook: (/** @type {Titled} */ { colours, rules }) =>
      [
        tn("{count} colour", "{count} colours", colours.length),
        ...rules.map((rule, at) => `${ruleName(at + 1)}: ${ruleText(rule, false, colours.length)}`),
      ].join("\n"),
  },
  read: () => ({ title: book.title, rulebook: { colours: book.colours, rules: book.rules } }),
  write: ({ title = book.title, rulebook }) => Object.assign(book, { title }, rulebook),
  saved({ id, own }) {
    [work.source, rulebooks.own] = [id, own];
  },
});
const nameOf = (/** @type {string | number} */ source) => `rulebook ${source}`;
const sharedAs = (/** @type {{id: number}} */ { id }) => `shared ${id}`;
const mayLeave = () =>
  !editor.unsaved || confirm(t("Your changes to this rulebook are not saved. Discard them?"));

/** @param {string | number} source */
function open(source) {
  const own = rulebooks.own.find(({ id }) => id === source);
  const { title, colours, rules } =
    own ??
    rulebooks.of_team.find((each) => sharedAs(each) === source) ??
    rulebooks.puzzles.find(({ name }) => name === source) ??
    rulebooks.puzzles[0];
  work.source = source;
  editor.open(nameOf(source), {
    title: own ? title : t("{title} (my copy)", { title }),
    rulebook: { colours, rules },
  });
}

const sources = [
  ...rulebooks.puzzles.map(({ name }) => name),
  ...rulebooks.own.map(({ id }) => id),
  ...rulebooks.of_team.map(sharedAs),
];
open(lastUnsaved(sources, nameOf) ?? "classic");

show(() => {
  const unfinished = book.rules.findIndex(({ pays, gets }) => !sizeOf(pays) || !sizeOf(gets)) + 1;
  const question = { rules: JSON.stringify({ ...book, title: "" }), players: group.players };
  /** @type {Asked<Rating> | null} */
  const asked =
    unfinished || problemWith(group) ? null : askServer(`${PATH}/rating.json`, question);
  /** @type {Rating["about_rules"]} */
  const remarks = (asked && !asked.stale && asked.answer?.about_rules) || {};
  return h(
    "main.page.designer",
    { tabindex: -1 },
    h("h1", null, t("Design a puzzle")),
    h(
      ".stack",
      null,
      heading(),
      book.rules.map((rule, at) => ruleForm(book, rule, remarks[at + 1] && say(remarks[at + 1]))),
      book.rules.length < MOST_RULES && h("button", { onclick: addRule }, t("Add a rule")),
      saveBar(unfinished > 0),
      files(unfinished > 0),
    ),
    h(
      ".stack.beside",
      null,
      h(
        "section.card.stack",
        null,
        h("h2", null, t("Can this puzzle be won?")),
        h(
          "p",
          null,
          t("This assumes that the colours are handed out in equal numbers, or nearly so."),
        ),
        typedField(t("Number of players"), group, group, "players", headcount, {
          inputmode: "numeric",
        }),
        problemNotice(group),
        unfinished > 0 &&
          h(
            "p.notice",
            null,
            t("Put at least one piece on each side of Rule {rule}.", { rule: unfinished }),
          ),
        asked && drawn(asked, ratingPicture),
      ),
    ),
  );
});

function heading() {
  /** @type {[string | number, string][]} */
  const sources = [...rulebooks.puzzles, ...rulebooks.own].map((each) => [
    "name" in each ? each.name : each.id,
    "name" in each ? each.title : ownTitle(each.title, rulebooks.puzzles),
  ]);
  for (const each of rulebooks.of_team)
    sources.push([sharedAs(each), sharedTitle(each.title, each.sharer)]);
  /** @type {[number, string][]} */
  const counts = [2, 3, 4, 5].map((count) => [
    count,
    tn("{count} colour", "{count} colours", count),
  ]);
  return h(
    "section.card.stack",
    null,
    h(
      "p",
      null,
      t(
        "Everyone starts with two chips, and survives by holding a domino. You choose the rules by which the bank trades. Add pieces to a rule, or tap a piece to take it out.",
      ),
    ),
    h(
      ".row.ends",
      null,
      menu(
        t("Start from"),
        toldApart(sources),
        work.source,
        (source) => mayLeave() && open(source),
      ),
      field(t("Title"), book, "title", { maxlength: 80 }),
    ),
    choice(t("Colours"), counts, book.colours.length, recolour),
  );
}

/** A colour that goes is taken out of every rule. @param {number} count */
function recolour(count) {
  const sides = book.rules.flatMap(({ pays, gets }) => [pays, gets]);
  const going = COLOURS.slice(count);
  const question = t(
    "Some rules use a colour that you are removing. Take it out of those rules too?",
  );
  const inUse = sides.some((side) => going.some((colour) => Reflect.get(side, colour)));
  if (inUse && !confirm(question)) return;
  book.colours = /** @type {Titled["colours"]} */ (COLOURS.slice(0, count));
  for (const side of sides) {
    for (const colour of going) Reflect.deleteProperty(side, colour);
  }
}

function addRule() {
  /** @type {Rule} */
  const rule = { pays: {}, gets: {} };
  book.rules.push(rule);
  openSide(rule.pays);
}

/** @param {boolean} disabled */
function saveBar(disabled) {
  const own = typeof work.source === "number";
  const saved = t("Saved. To play it, choose it under “Puzzle” when you set up a round.");
  return h(
    ".card.stack.save-bar",
    null,
    editor.notices(),
    h(
      ".row",
      null,
      h("button.primary", { disabled, onclick: own ? saveChanges : saveAsNew }, t("Save")),
      h("p.grow", { role: "status" }, own && !editor.unsaved ? saved : t("Not saved yet.")),
    ),
  );
}

/** @param {boolean} disabled */
function files(disabled) {
  const own = typeof work.source === "number";
  const file = `${PATH}/export.json?${queryOf({ rules: JSON.stringify(book) })}`;
  return h(
    ".row.ends",
    null,
    own && h("button", { disabled, onclick: saveAsNew }, t("Save as a new one")),
    !disabled && h("a.button", { href: file, download: "" }, t("Download as a file")),
    rulebooks.has_team && typeof work.source === "number" && sharing(work.source),
    own && h("button.danger", { onclick: remove }, t("Delete")),
    h(
      "label.field",
      null,
      h("span", null, t("Import a colleague’s rulebook")),
      h("input", { type: "file", accept: ".json,application/json", onchange: importFile }),
    ),
  );
}

/** @param {number} id */
const sharing = (id) =>
  toggle(t("Let the team use and copy it"), rulebooks.shared.includes(id), (shared) =>
    send(`${id}/${shared ? "share" : "unshare"}`, ""),
  );

/** @param {string} action @param {BodyInit} body @returns {Promise<number | undefined>} The id that was saved. */
async function send(action, body) {
  const answer = await save(`${PATH}/${action}/`, body);
  editor.problem = answer.error ?? "";
  rulebooks.own = answer.own ?? rulebooks.own;
  rulebooks.shared = answer.shared ?? rulebooks.shared;
  return answer.id;
}

function saveChanges() {
  return editor.save(`${PATH}/${work.source}/change/`);
}

function saveAsNew() {
  return editor.saveAsNew(`${PATH}/add/`, book, ({ id }) => nameOf(id));
}

async function remove() {
  if (!confirm(t("Delete this rulebook? Rounds and agendas that use it keep their copy."))) return;
  await send(`${work.source}/delete`, "");
  if (!editor.problem) open("classic");
}

/** @param {Event} event */
async function importFile(event) {
  const input = inputOf(event);
  const file = input.files?.[0];
  if (file && file.size > MOST_BYTES)
    editor.problem = t("A rulebook can be up to {limit} kB.", { limit: MOST_BYTES / 1024 });
  else if (file && mayLeave()) {
    const id = await send("add", file);
    if (id) open(id);
  }
  input.value = "";
}
