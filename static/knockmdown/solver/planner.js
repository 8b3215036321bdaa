// Choosing dice and tokens, and the optimum for them. It serves the dashboard and the page with no room.

/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Phrase} from "../../survival/text.js" */
/** @import {Dice, Plan, Score, Setup} from "../types.js" */
import { askServer, drawn } from "../../survival/ask-server.js";
import { choice, field, menu, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { say, t, tn } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { boardPicture } from "../board.js";
import { described } from "../dice.js";
import { oddsMenu, oddsPicture } from "../odds.js";

/**
 * @typedef {{board: number[], expected_rolls: number, median: number, nearly_always: number}} Solved
 * @typedef {{tokens: number, optimum: number[], proportional: number[], gap: number, percent_above: number}} Approach
 *
 * @typedef {object} Answers
 * @property {{presets: {title: string, setup: Setup, puzzle: string}[]}} presets
 * @property {{dice: Dice & {puzzle: string, remark: Phrase | null}}} dice
 * @property {{dice: Dice, optimum: Solved, proportional: Solved}} optimum
 * @property {{dice: Dice, score: Score, verdict: Parameters<typeof import("../score.js").comparison>[2]}} score
 * @property {{rows: Approach[]}} approach
 */

/**
 * A question to the solver.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {Setup & {board?: string}} [question]
 * @returns {Asked<Answers[Name]>}
 */
export const ask = (name, { dice, weights, tokens, board } = {}) =>
  askServer(`/games/knockmdown/${name}.json`, { dice, weights, tokens, board });

export const CLASSIC = { dice: "2d6", tokens: 12 };

/** @returns {Plan} */
export const defaults = () => ({
  game: "knockmdown",
  seconds: null,
  setup: { ...CLASSIC, odds_shown: true },
});

/** What a set-up leaves out is as in the classic game. @param {Setup} setup @returns {Setup} */
export const filledIn = ({ dice, weights, tokens = CLASSIC.tokens, ...options }) =>
  typeof weights === "string"
    ? { weights, tokens, ...options }
    : { dice: dice ?? CLASSIC.dice, tokens, ...options };

/** The dice that a set-up means, once the server has read it. @param {Plan} plan */
export function diceOf(plan) {
  const { answer, stale } = ask("dice", filledIn(plan.setup));
  return stale || problemWith(plan) ? undefined : answer?.dice;
}

/** @param {Plan} plan @param {Setup} chosen */
function use(plan, chosen) {
  Object.assign(plan.setup, { dice: undefined, weights: undefined }, chosen);
  if (chosen.tokens) delete plan.typed?.tokens;
}

/** @param {Plan} plan */
export function presetMenu(plan) {
  const presets = ask("presets").answer?.presets ?? [];
  const preset = presets.find(
    ({ puzzle }) => puzzle === ask("dice", plan.setup).answer?.dice?.puzzle,
  )?.setup;
  /** @type {[Setup | undefined, string][]} */
  const games = presets.map((each) => [each.setup, each.title]);
  return menu(
    t("Dice or spinner"),
    preset ? games : [...games, [undefined, t("My own")]],
    preset,
    (chosen) => chosen && use(plan, chosen),
  );
}

/** @param {Plan} plan */
export function ownDice(plan) {
  /** @type {Setup} */
  const setup = plan.setup;
  const spun = setup.weights !== undefined;
  // The server knows the limit, which depends on the dice.
  const tokens = wholeNumber(1, 999999, t("Type a whole number of tokens, 1 or more."));
  return [
    h(
      ".row.ends.own-dice",
      null,
      choice(
        t("What is rolled"),
        [
          [false, t("Dice")],
          [true, t("Spinner")],
        ],
        spun,
        (spin) => spin === spun || use(plan, spin ? { weights: "1 2 3" } : { dice: CLASSIC.dice }),
      ),
      spun
        ? field(t("Weights, such as 1 2 3 or 25% 75%"), setup, "weights", { dir: "ltr" })
        : field(t("Dice, such as 2d6, d20 or d6-d6"), setup, "dice", { autocapitalize: "off" }),
      typedField(t("Tokens"), plan, setup, "tokens", tokens, { inputmode: "numeric" }),
    ),
    h(
      "p.quiet",
      null,
      spun
        ? t("Each weight is the size of one slice of the spinner.")
        : t("2d6 is two six-sided dice, added up. d6-d6 is the difference between them."),
    ),
  ];
}

/** @param {Plan} plan */
export const diceForm = (plan) => [presetMenu(plan), ownDice(plan), problemNotice(plan)];

/** @param {number} tokens */
export const tokensText = (tokens) =>
  tn("Each player places {count} token.", "Each player places {count} tokens.", tokens);

/** The game in a sentence or two, or why it cannot be played. @param {Plan} plan */
export const diceInShort = (plan) =>
  !problemWith(plan) &&
  drawn(ask("dice", plan.setup), ({ dice }) => [
    dice.remark && h("p.notice", { role: "status" }, say(dice.remark)),
    h("p.forecast", null, described(dice), " ", tokensText(plan.setup.tokens ?? CLASSIC.tokens)),
  ]);

/** @param {Plan} plan */
export function oddsPlot(plan) {
  const dice = problemWith(plan) ? undefined : ask("dice", plan.setup).answer?.dice;
  const odds_as = plan.setup.odds_as ?? "percent";
  return (
    dice && [
      h("p.quiet", null, t("How often each number comes up:")),
      h(".low-plot", null, oddsPicture({ ...dice, odds_as })),
    ]
  );
}

/** The bins and their odds, or why this set-up cannot be played. @param {Plan} plan @param {boolean} hidden */
export const oddsOf = (plan, hidden) => [diceInShort(plan), !hidden && oddsPlot(plan)];

/** @param {Plan} plan */
export function oddsChoices(plan) {
  const { setup } = plan;
  const write = (/** @type {string} */ form) =>
    Object.assign(setup, { odds_as: form === "percent" ? undefined : form });
  return [
    toggle(t("Show everyone the odds"), Boolean(setup.odds_shown), (odds_shown) =>
      Object.assign(setup, { odds_shown }),
    ),
    setup.odds_shown && oddsMenu(diceOf(plan), setup.odds_as, write),
  ];
}

/** @param {Setup} setup */
export const optimumOf = (setup) =>
  drawn(ask("optimum", setup), ({ dice, optimum, proportional }) => [
    boardPicture({
      labels: dice.labels,
      solid: { label: t("The best board"), values: optimum.board },
      tick: { label: t("A board that copies the odds"), values: proportional.board },
      tokens: true,
    }),
    h(
      "ul.board-figures",
      null,
      [
        tn(
          "The best board needs {count} roll on average.",
          "The best board needs {count} rolls on average.",
          optimum.expected_rolls,
        ),
        tn(
          "In half of all games it is clear within {count} roll.",
          "In half of all games it is clear within {count} rolls.",
          optimum.median,
        ),
        tn(
          "In 19 games out of 20 it is clear within {count} roll.",
          "In 19 games out of 20 it is clear within {count} rolls.",
          optimum.nearly_always,
        ),
        tn(
          "A board that copies the odds needs {count} roll on average.",
          "A board that copies the odds needs {count} rolls on average.",
          proportional.expected_rolls,
        ),
      ].map((sentence) => h("li", null, sentence)),
    ),
  ]);
