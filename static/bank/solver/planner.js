// Choosing a deal, with the solver's picture of it. It serves the dashboard and the page with no room.

/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Reader} from "../../survival/typed.js" */
/** @import {Plan} from "../types.js" */
/** @import {Forecast} from "./deal-picture.js" */
/** @import {Size} from "./tables-picture.js" */
import { timeLimit } from "../../engine/rounds/time-limit.js";
import { askServer, drawn } from "../../survival/ask-server.js";
import { choice, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { wholeIn } from "../../survival/numbers.js";
import { t } from "../../survival/text.js";
import {
  problemNotice,
  problemWith,
  secondsIn,
  typedField,
  wholeNumber,
} from "../../survival/typed.js";
import { COLOURS, pieceName } from "../pieces.js";
import { CLASSIC } from "../rulebooks/rulebook.js";
import { chosenRulebook, inQuery, rulesChoice } from "../rulebooks/saved.js";
import { dealInShort, dealPicture } from "./deal-picture.js";
import { silosPicture, sizesInShort, sizesPicture } from "./tables-picture.js";

export const PAPER_PACE = 5;
const [FASTEST_PACE, SLOWEST_PACE] = [0.001, 7200];

/** @returns {Plan} */
export const defaults = () => ({
  game: "bank",
  seconds: 15 * 60,
  setup: { deal: { level: "easy", pace: PAPER_PACE } },
});

/** @param {number} colours @returns {Reader<number[]>} */
const counts = (colours) => ({
  read(text) {
    const found = text
      .replace(/[ ,;+/、،؛]*$/, "")
      .split(/ *[,;+/、،؛] *|\s+/)
      .map(wholeIn);
    if (found.length === colours && found.every((count) => count < 1e6)) return { value: found };
    return {
      problem:
        colours === 3
          ? t("Give three counts of chips, for red, blue and yellow, such as 92, 3, 1.")
          : t("Give a count for each of these, in this order: {names}.", {
              names: COLOURS.slice(0, colours).map(pieceName),
            }),
    };
  },
  write: (chips) => chips.join(" "),
});

/** @param {number} colours */
const countsLabel = (colours) =>
  [
    t("Red, blue"),
    t("Red, blue, yellow"),
    t("Red, blue, yellow, green"),
    t("Red, blue, yellow, green, white"),
  ][colours - 2];

/** @type {Reader<number>} */
const pace = {
  read(text) {
    const value = text ? secondsIn(text, 1) : PAPER_PACE;
    if (value >= FASTEST_PACE && value <= SLOWEST_PACE) return { value };
    return {
      problem: t(
        "Type how many seconds a bank trade takes, such as 5. It must be more than 0 and at most 2 hours.",
      ),
    };
  },
  write: String,
};

/** @param {Plan} plan @param {number} players */
export function question({ seconds, setup }, players) {
  const { deal, jokers, real_chips } = setup;
  const queue_seconds = real_chips ? 0 : setup.queue_seconds;
  return {
    players,
    seconds,
    jokers,
    queue_seconds,
    real_chips,
    rules: inQuery(setup.rules),
    ...deal,
  };
}

/**
 * @param {Plan} plan @param {number} players @param {number[]} sizes Of the tables, if the room is split.
 * @returns {Asked<Forecast & {sizes?: Size[], silos?: unknown}>} With `sizes` there is no one forecast.
 */
export function askForecast(plan, players, sizes) {
  const split = sizes.length > 0 && { tables: sizes.join(), silos: plan.silos };
  return askServer("/games/bank/plan.json", { ...question(plan, players), ...split });
}

/**
 * The difficulty and the minutes.
 * @param {Plan} plan @param {number} players @param {boolean} [hidden] The difficulty is an answer too.
 * @param {number[]} [sizes]
 */
export function dealForm(plan, players, hidden = false, sizes = []) {
  const { setup } = plan;
  setup.deal ??= defaults().setup.deal;
  const { deal } = setup;
  deal.level ??= "easy";
  deal.pace ??= PAPER_PACE;
  // The colours are drawn here and not at the start, so that what is pictured is what is dealt.
  // Real chips keep one order, so that a kit which was printed earlier still matches.
  deal.chips ??= setup.real_chips ? [3, 2, 1] : shuffled([3, 2, 1]);
  /** @type {[string, string][]} */
  const levels = [
    ["easy", t("Easy")],
    ["medium", t("Medium")],
    ["hard", t("Hard")],
    ["brutal", t("Brutal")],
    ["impossible", t("Impossible")],
    ["fit", t("Hardest that can be won in the time")],
    ["custom", t("My own counts")],
  ];
  const chooseLevel = (/** @type {string} */ level) => {
    // One's own counts start from the deal that is pictured.
    const { answer } = askForecast(plan, players, sizes);
    if (level === "custom") deal.chips = (answer?.sizes?.at(-1) ?? answer)?.chips ?? deal.chips;
    deal.level = level;
    delete plan.typed?.chips;
  };
  const colours = chosenRulebook(setup.rules)?.colours.length ?? deal.chips.length;
  return [
    hidden
      ? h("p.quiet", null, t("The difficulty is hidden with the answers."))
      : !plan.silos &&
        h(
          ".field",
          null,
          h("span", { "aria-hidden": true }, t("Difficulty")),
          choice(t("Difficulty"), levels, deal.level, chooseLevel),
        ),
    h(
      ".row.ends.deal-fields",
      null,
      deal.level === "custom" &&
        !plan.silos &&
        !hidden &&
        typedField(countsLabel(colours), plan, deal, "chips", counts(colours)),
      timeLimit(plan),
    ),
    problemNotice(plan),
  ];
}

/**
 * The choices about a deal that most groups leave alone. `dealForm` has filled in the deal.
 * @param {Plan} plan @param {number} players @param {boolean} [hidden] @param {number[]} [sizes]
 */
export function finerChoices(plan, players, hidden = false, sizes = []) {
  const { setup } = plan;
  const label = t("How fast does this group trade? Seconds for each bank trade");
  return [
    rulesChoice(plan, sizes.length ? Math.min(...sizes) : players, hidden),
    typedField(label, plan, setup.deal, "pace", pace, { inputmode: "decimal" }),
    toggle(t("The bank pays jokers, which count as any colour"), Boolean(setup.jokers), (jokers) =>
      Object.assign(setup, { jokers }),
    ),
  ];
}

/** @param {Plan} plan @param {object} target Its `players` is edited. @param {number} most */
export const playersField = (plan, target, most) =>
  typedField(
    t("Players"),
    plan,
    target,
    "players",
    wholeNumber(1, most, t("Type a whole number of players, from 1 to {most}.", { most })),
    { inputmode: "numeric" },
  );

/** @param {Plan} plan @param {number} players @param {number[]} [sizes] */
export const forecast = (plan, players, sizes = []) =>
  !problemWith(plan) &&
  drawn(askForecast(plan, players, sizes), (answer) => [
    Boolean(answer.silos) && silosPicture(),
    answer.sizes
      ? sizesInShort(answer.sizes, isClassic(plan))
      : dealInShort(answer, isClassic(plan)),
    plan.setup.deal.pace === PAPER_PACE &&
      (answer.sizes?.at(-1) ?? answer).seconds_needed !== null &&
      h("p.quiet", null, t("A group that is new to the game usually takes much longer.")),
  ]);

/** What lies behind the forecast, which has the warnings and any failure. @param {Plan} plan @param {number} players @param {number[]} [sizes] */
export function figures(plan, players, sizes = []) {
  const asked = problemWith(plan) ? undefined : askForecast(plan, players, sizes);
  if (!asked?.answer || asked.failure) return null;
  return drawn(asked, (answer) =>
    answer.sizes
      ? sizesPicture(answer.sizes)
      : dealPicture({ ...answer, remarks: [] }, isClassic(plan)),
  );
}

/** @param {Plan} plan */
const isClassic = ({ setup }) => chosenRulebook(setup.rules) === CLASSIC;

/** @param {number[]} items */
const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
