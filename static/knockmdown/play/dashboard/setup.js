// The form for the next round of Knock 'm Down, and what to play next.

/** @import {More} from "../../../engine/game/plans.js" */
/** @import {Plan, Planning, Recap, Setup} from "../../types.js" */
import { helpLink } from "../../../help/link.js";
import { toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";
import { problemNotice } from "../../../survival/typed.js";
import {
  CLASSIC,
  diceInShort,
  diceOf,
  filledIn,
  oddsChoices,
  oddsPlot,
  ownDice,
  presetMenu,
} from "../../solver/planner.js";

/** Each has an optimum of a different shape from the one before. @type {Setup[]} */
const SERIES = [
  CLASSIC,
  { dice: "d6-d6", tokens: 12 },
  { dice: "3d4", tokens: 15 },
  { weights: "1 2 3 4", tokens: 10 },
  { dice: "2d6", tokens: 20 },
  { dice: "d8-d8", tokens: 16 },
];

/** Whether a round played this game, however its dice were typed. @param {Setup} game @param {Recap} round */
function isPlayedIn({ dice = "spinner", weights, tokens }, { recap }) {
  const odds = recap.weights.map((weight) => weight / recap.weights[0]);
  return recap.dice === dice && recap.tokens === tokens && (!weights || odds.join(" ") === weights);
}

/**
 * The same again while the optimum is held back. Otherwise other dice, or for a facilitator's own
 * dice, other tokens.
 * @param {Recap[]} played @returns {Plan}
 */
export function again(played) {
  const latest = played[played.length - 1];
  const { game, seconds, setup: chosen } = latest;
  const last = filledIn(chosen);
  if (latest.held) return { game, seconds, setup: { ...last, reveal: "held" } };
  const tokens = Number(last.tokens);
  const unseen = SERIES.find((each) => !played.some((round) => isPlayedIn(each, round)));
  const next =
    unseen && SERIES.some((each) => isPlayedIn(each, latest))
      ? { ...unseen, odds_shown: last.odds_shown, odds_as: last.odds_as, reveal: last.reveal }
      : { ...last, tokens: Math.ceil(tokens > 20 ? tokens * 0.6 : tokens * 1.5) };
  return { game, seconds, setup: next };
}

/** @param {Plan} plan */
export function variant(plan) {
  const dice = diceOf(plan);
  if (!dice || dice.name === CLASSIC.dice) return dice && null;
  const { kind, count, sides, labels } = dice;
  return { dice: { kind, count, sides, bins: labels.length } };
}

/** @param {Planning} planning */
export function setup({ plan, played }) {
  Object.assign(plan.setup, filledIn(plan.setup));
  const dice = diceOf(plan);
  const known = played.some(({ recap, held }) => !held && recap.puzzle === dice?.puzzle);
  const holding = played.some(({ held }) => held);
  return [
    presetMenu(plan),
    problemNotice(plan),
    diceInShort(plan),
    played.length > 0 &&
      dice &&
      (known || !holding) &&
      h(
        "p.notice",
        { class: !known && "good" },
        known
          ? t("This room has seen the best board for this game, so players can copy it.")
          : t("This is a new game, so nobody can copy a best board that they have seen."),
        known && [" ", helpLink("classroom#holding-the-best-board-back")],
      ),
    holding &&
      h(
        "p.quiet",
        null,
        t("The best board stays hidden after this round too, until you reveal it."),
      ),
  ];
}

/** @param {Planning} planning @returns {More} */
export function moreSetup({ plan, played, hidden }) {
  const { setup: chosen } = plan;
  const holding = played.some(({ held }) => held);
  const holdLabel = t("Hold the best board back, so that they can think and try again");
  const hold = (/** @type {boolean} */ on) =>
    Object.assign(chosen, { reveal: on ? "held" : undefined });
  /** @param {string} href @param {string} label */
  const link = (href, label) => h("a.quiet-link", { href, target: "_blank" }, label);
  const form = [
    ownDice(plan),
    !hidden && oddsPlot(plan),
    h(".row.ends", null, oddsChoices(plan)),
    !holding && toggle(holdLabel, chosen.reveal === "held", hold),
    h(
      ".row",
      null,
      link("/games/knockmdown/", t("Try dice and boards")),
      link("/games/knockmdown/practice/", t("Practice links, for pupils on their own")),
    ),
  ];
  // Other dice or tokens need no mention, since the forecast describes them.
  const changes = [
    !chosen.odds_shown && t("Players do not see the odds"),
    chosen.odds_shown &&
      (chosen.odds_as ?? "percent") !== "percent" &&
      t("The odds are written as counts"),
    !holding && chosen.reveal === "held" && holdLabel,
  ];
  return { form, changes };
}
