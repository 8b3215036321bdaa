// Choosing dice and tokens, and the optimum for them. It serves the dashboard and the page with no room.

import { askServer, drawn } from "../survival/answers.js";
import { choice, field, menu, stat, toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, say, t } from "../survival/text.js";
/** @import {Plan} from "../rooms/types.js" */
/** @import {Setup} from "./types.js" */
import { problemNotice, problemWith, typedField, wholeNumber } from "../survival/typed.js";
import { boardPicture } from "./board.js";
import { described } from "./dice.js";
import { oddsMenu, oddsPicture } from "./odds.js";

/**
 * A question to the solver (knockmdown/views.py).
 * @param {"presets" | "dice" | "optimum" | "score" | "approach"} name
 * @param {import("./types.js").Setup & {board?: string}} [question]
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

/** @param {Plan} plan */
export function diceForm(plan) {
  /** @type {Setup} */
  const setup = plan.setup;
  /** @type {{title: string, setup: Setup, puzzle: string}[]} */
  const presets = ask("presets").answer?.presets ?? [];
  const use = (/** @type {Setup} */ chosen) => {
    Object.assign(setup, { dice: undefined, weights: undefined }, chosen);
    if (chosen.tokens) delete plan.typed?.tokens;
  };
  const spun = setup.weights !== undefined;
  const preset = presets.find(
    ({ puzzle }) => puzzle === ask("dice", setup).answer?.dice?.puzzle,
  )?.setup;
  /** @type {[Setup | undefined, string][]} */
  const games = presets.map((each) => [each.setup, each.title]);
  // The server knows the limit, which depends on the dice.
  const tokens = wholeNumber(1, 999999, t("Type a whole number of tokens, 1 or more."));
  return [
    h(
      ".row.ends.dice-presets",
      null,
      menu(
        t("Presets"),
        preset ? games : [...games, [undefined, t("My own")]],
        preset,
        (chosen) => chosen && use(chosen),
      ),
      choice(
        t("What is rolled"),
        [
          [false, t("Dice")],
          [true, t("Spinner")],
        ],
        spun,
        (spin) => spin === spun || use(spin ? { weights: "1 2 3" } : { dice: CLASSIC.dice }),
      ),
    ),
    h(
      ".row.ends",
      null,
      spun
        ? field(t("Weights, such as 1 2 3 or 25% 75%"), setup, "weights", { dir: "ltr" })
        : field(t("Dice, such as 2d6, d20 or d6-d6"), setup, "dice", { autocapitalize: "off" }),
      typedField(t("Tokens"), plan, setup, "tokens", tokens, { inputmode: "numeric" }),
    ),
    problemNotice(plan),
  ];
}

/** The bins and their odds, or why this set-up cannot be played. @param {Plan} plan @param {boolean} hidden */
export const oddsOf = (plan, hidden) =>
  !problemWith(plan) &&
  drawn(ask("dice", plan.setup), ({ dice }) => [
    dice.remark && h("p.notice", { role: "status" }, say(dice.remark)),
    h("p", null, described(dice)),
    !hidden &&
      h(".low-plot", null, oddsPicture({ ...dice, odds_as: plan.setup.odds_as ?? "percent" })),
  ]);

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
      solid: { label: t("Optimum: fewest rolls on average"), values: optimum.board },
      tick: { label: t("In proportion to the odds"), values: proportional.board },
      tokens: true,
    }),
    h(
      ".stats",
      null,
      stat(number(optimum.expected_rolls, 2), t("rolls on average")),
      stat(number(optimum.median), t("rolls clear it in half of all games")),
      stat(number(optimum.nearly_always), t("rolls clear it in 19 games of 20")),
      stat(number(proportional.expected_rolls, 2), t("rolls for the proportional board")),
    ),
  ]);
