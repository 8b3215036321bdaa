// The rulebooks that a facilitator can choose from, as part of a round's set-up.

/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Plan, Setup} from "../types.js" */
/** @import {Rulebook} from "../views.js" */
import { askServer } from "../../survival/ask-server.js";
import { menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { rules } from "../rules.js";
import { CLASSIC } from "./rulebook.js";

/**
 * @typedef {Rulebook & {title: string}} Titled
 * @typedef {Titled & {name: string, teaches: string, players: [number, number]}} Puzzle
 * @typedef {object} SavedRulebooks
 * @property {Puzzle[]} puzzles
 * @property {(Titled & {id: number})[]} own
 * @property {number[]} shared The ids of those that colleagues can use.
 * @property {(Titled & {id: number, sharer: string})[]} of_team
 * @property {boolean} has_team
 */

/** @type {SavedRulebooks | undefined} */
let known;
let visits = 0;

function lookAgain() {
  visits += 1;
  redraw();
}

function savedRulebooks() {
  // The designer opens in another tab, so what was saved there is looked for on coming back.
  addEventListener("focus", lookAgain);
  /** @type {Asked<SavedRulebooks>} */
  const { answer } = askServer("/games/bank/rules/saved.json", { visits });
  known = answer ?? known;
  return known;
}

/** @param {string | Titled | undefined} chosen A set-up's `rules`. @returns {Rulebook | undefined} Undefined until it is known. */
export function chosenRulebook(chosen) {
  if (!chosen || chosen === "classic") return CLASSIC;
  return typeof chosen === "string"
    ? savedRulebooks()?.puzzles.find(({ name }) => name === chosen)
    : chosen;
}

/** As the planner's address takes it. @param {string | Titled | undefined} chosen */
export const inQuery = (chosen) => (typeof chosen === "object" ? JSON.stringify(chosen) : chosen);

/** It is marked if a shipped puzzle has the same title. @param {string} title @param {Puzzle[]} puzzles */
export const ownTitle = (title, puzzles) =>
  puzzles.some((puzzle) => puzzle.title === title) ? t("{title} (my copy)", { title }) : title;

/** @param {string} title @param {string} name */
export const sharedTitle = (title, name) => t("{title} (from {name})", { title, name });

/**
 * A menu's options, with a number after each label that an earlier one has.
 * @template Key @param {[Key, string][]} options @returns {[Key, string][]}
 */
export function toldApart(options) {
  const taken = new Set();
  return options.map(([key, title]) => {
    let label = title;
    for (let number = 2; taken.has(label); number++) label = `${title} (${number})`;
    taken.add(label);
    return [key, label];
  });
}

/** An earlier round's copy has no title. @param {Setup["rules"]} chosen @param {Titled[]} saved */
function withTitle(chosen, saved) {
  if (typeof chosen !== "object" || !chosen?.rules || chosen.title) return chosen;
  const content = (/** @type {Rulebook} */ book) => JSON.stringify([book.colours, book.rules]);
  return saved.find((each) => content(each) === content(chosen)) ?? chosen;
}

/** @param {Plan} plan @param {number} players @param {boolean} hidden */
export function rulesChoice(plan, players, hidden) {
  const { setup } = plan;
  const { puzzles = [], own = [], of_team = [] } = savedRulebooks() ?? {};
  const keyOf = (/** @type {string | Titled | undefined} */ each) =>
    inQuery(each || undefined) ?? "classic";
  /** @type {Map<string, [string | Titled, string]>} */
  const options = new Map([["classic", ["classic", t("Classic")]]]);
  for (const { name, title } of puzzles) options.set(name, [name, title]);
  const saved = own.map(({ id, ...titled }) => titled);
  const shared = of_team.map(({ id, sharer, ...titled }) => ({ sharer, titled }));
  const current = withTitle(setup.rules, [...saved, ...shared.map(({ titled }) => titled)]);
  /** @param {string | Titled} each @param {string} label */
  const offer = (each, label) =>
    options.has(keyOf(each)) || options.set(keyOf(each), [each, label]);
  for (const each of saved) offer(each, ownTitle(each.title, puzzles));
  for (const { sharer, titled } of shared) offer(titled, sharedTitle(titled.title, sharer));
  // A set-up from an agenda or an earlier round has a copy, which may since have been edited.
  if (current)
    offer(current, typeof current === "string" ? current : ownTitle(current.title, puzzles));
  const choose = (/** @type {string} */ key) => {
    setup.rules = key === "classic" ? undefined : options.get(key)?.[0];
    // Counts that were typed for one rulebook may not be in the colours of the next.
    setup.deal = {
      pace: setup.deal.pace,
      level: setup.deal.level === "custom" ? "easy" : setup.deal.level,
    };
    delete plan.typed?.chips;
  };
  const [rulebook, puzzle] = [
    chosenRulebook(setup.rules),
    puzzles.find(({ name }) => name === setup.rules),
  ];
  return [
    h(
      ".row.ends",
      null,
      menu(
        t("Puzzle"),
        toldApart([...options].map(([key, [, title]]) => [key, title || t("Own rules")])),
        keyOf(current),
        choose,
      ),
      h("a.button", { href: "/games/bank/rules/", target: "_blank" }, t("Design your own")),
    ),
    puzzle && !hidden && about(puzzle, players),
    rulebook &&
      rulebook !== CLASSIC &&
      h(
        "details",
        null,
        h("summary", null, t("Read its rules")),
        rules({ jokers: Boolean(setup.jokers), rules: rulebook })[1],
      ),
  ];
}

/** @param {Puzzle} puzzle @param {number} players */
const about = ({ teaches, players: [fewest, most] }, players) =>
  h(
    "p",
    { class: (players < fewest || players > most) && "notice" },
    teaches,
    " ",
    t("It suits groups of {fewest} to {most}.", { fewest, most }),
  );
