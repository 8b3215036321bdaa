// Choosing a deal, with the solver's picture of it. It serves the dashboard and the page with no room.

/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Reader} from "../../survival/typed.js" */
/** @import {Plan} from "../types.js" */
/** @import {Forecast} from "./deal-picture.js" */
/** @import {Size} from "./tables-picture.js" */
import { planningFor } from "../../engine/game/plans.js";
import { askServer, drawn } from "../../survival/ask-server.js";
import { toggle } from "../../survival/controls.js";
import { t } from "../../survival/text.js";
import { problemWith, secondsIn, typedField, wholeNumber } from "../../survival/typed.js";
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
  write: (seconds) => (seconds === PAPER_PACE ? "" : String(seconds)),
};

/** The paper's pace stands for none, unless it was typed. @param {Plan} plan */
export const ownPace = ({ setup: { deal }, typed }) =>
  deal?.pace !== PAPER_PACE || typed?.pace?.text ? deal?.pace : undefined;

/** @param {Plan} plan @param {number} players */
export function question(plan, players) {
  const { deal, jokers, real_chips, queue_seconds, rules } = plan.setup;
  return {
    players,
    seconds: plan.seconds,
    jokers,
    queue_seconds: real_chips ? 0 : queue_seconds,
    real_chips,
    rules: inQuery(rules),
    level: deal?.level,
    chips: deal?.chips,
    pace: ownPace(plan),
    budget_pace: deal?.budget?.pace,
    budget_thinking: deal?.budget?.thinking,
  };
}

/**
 * @param {Plan} plan @param {number} players @param {number[]} sizes Of the tables, if the room is split.
 * @returns {Asked<Forecast & {sizes?: Size[], silos?: unknown}>} With `sizes` there is no one forecast.
 */
export function askForecast(plan, players, sizes) {
  const split = sizes.length > 0 && { tables: sizes.join(), silos: plan.silos };
  return askServer("/games/bank/plan.json", {
    ...question(plan, players),
    ...split,
    ...planningFor,
    people: true,
  });
}

/**
 * The choices about a deal that most groups leave alone. `fillIn` has completed the deal.
 * @param {Plan} plan @param {number} players @param {boolean} [hidden] @param {number[]} [sizes]
 */
export function finerChoices(plan, players, hidden = false, sizes = []) {
  const { setup } = plan;
  const label = t("How fast does this group trade? Seconds for each bank trade");
  return [
    rulesChoice(plan, sizes.length ? Math.min(...sizes) : players, hidden),
    typedField(label, plan, setup.deal, "pace", pace, {
      inputmode: "decimal",
      placeholder: t("as in the forecast"),
    }),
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
export function forecast(plan, players, sizes = []) {
  if (problemWith(plan)) return null;
  return drawn(askForecast(plan, players, sizes), (answer) => [
    Boolean(answer.silos) && silosPicture(),
    answer.sizes
      ? sizesInShort(answer.sizes, isClassic(plan))
      : dealInShort(answer, isClassic(plan)),
  ]);
}

/**
 * A deal that is fitted to the time keeps what the forecast allows a slow group, so that the
 * picture, the kit and the round all come to the same chips.
 * @param {Plan} plan @param {number} players @param {number[]} [sizes]
 */
export function allowForPeople(plan, players, sizes = []) {
  const { deal } = plan.setup;
  if (deal.level !== "fit") delete deal.budget;
  else if (!problemWith(plan)) {
    const { answer } = askForecast(plan, players, sizes);
    const people = (answer?.sizes?.at(-1) ?? answer)?.people;
    if (people) deal.budget = people.budget;
  }
}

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
