// What a deal asks of a group (bank/solver/planner.py): in two sentences, and figure by figure.

/** @import {People} from "./people-forecast.js" */
import { helpLink } from "../../help/link.js";
import { bars } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { duration, percent, t, tn } from "../../survival/text.js";
import { COLOURS, piece } from "../pieces.js";
import { peopleForecast } from "./people-forecast.js";

/** @typedef {import("../views.js").Plan & {remarks?: string[], people?: People}} Forecast */

/**
 * The first remark says why a deal can be won, which is news only if it cannot.
 * @param {Forecast} plan
 */
export const warningsOf = ({ remarks = [], solvable }) => remarks.slice(solvable ? 1 : 0);

/** A limit that even perfect play cannot meet has a remark already. @param {Forecast} plan */
export const timeToWarnOf = (plan) => (plan.fits === false ? null : plan.seconds_allowed);

/** Only under the classic rules is it known that no way to win gives up fewer. @param {Forecast} plan @param {boolean} classic */
function sacrificeText({ sacrifices, rule1_ceiling, ceiling_proven, players }, classic) {
  if (rule1_ceiling >= players) return t("Nobody has to give up a domino.");
  if (classic && sacrifices)
    return tn(
      "To save everyone, they must give up {count} domino on the way.",
      "To save everyone, they must give up {count} dominoes on the way.",
      sacrifices,
    );
  return ceiling_proven && t("To save everyone, someone must give up a domino on the way.");
}

/** @param {Forecast} plan @param {boolean} classic */
export function dealInShort(plan, classic) {
  const warnings = warningsOf(plan);
  return [
    plan.people && peopleForecast(plan.people, timeToWarnOf(plan), sacrificeText(plan, classic)),
    warnings.length > 0 &&
      h(
        "p.notice",
        { class: !plan.solvable && "bad" },
        warnings.join(" "),
        " ",
        aboutDeals(classic),
      ),
  ];
}

/** @param {Forecast} plan @param {boolean} classic Some figures are known for those rules alone. */
export function dealPicture(plan, classic) {
  const { seconds_needed: needed, seconds_allowed: allowed } = plan;
  const [why, ...advice] = plan.remarks ?? [];
  /** @param {string} label @param {number | null} seconds @param {string} look */
  const time = (label, seconds, look) =>
    seconds === null ? [] : [{ label, value: seconds, text: duration(seconds * 1000), look }];
  const times = [
    ...time(plan.proven ? t("Perfect play") : t("The best play found"), needed, "main"),
    ...time(t("Time allowed"), allowed, "ideal"),
  ];
  const chips = COLOURS.slice(0, plan.chips.length).map((colour, index) => ({
    label: piece(colour),
    value: plan.chips[index],
    look: `of-${colour}`,
  }));
  /** @param {string} title @param {Parameters<typeof bars>[0]} rows */
  const chart = (title, rows) =>
    rows.length > 0 && h(".stack", null, h("strong", null, title), bars(rows));
  return h(
    ".stack.deal-picture",
    null,
    h(
      ".columns",
      null,
      chart(t("The chips that are dealt"), chips),
      chart(t("How long it takes"), times),
    ),
    h(
      "ul.deal-figures",
      null,
      [...figures(plan), ...(classic ? classicFigures(plan) : [])].map(
        (sentence) => sentence && h("li", null, sentence),
      ),
    ),
    why &&
      h(
        "p",
        { class: !plan.solvable && "notice bad" },
        why,
        !plan.solvable && !advice.length && [" ", aboutDeals(classic)],
      ),
    advice.length > 0 && h("p.notice", null, advice.join(" "), " ", aboutDeals(classic)),
  );
}

/** @param {Forecast} plan */
const figures = ({ proven, shortest_found: trades, sacrifices, rule1_ceiling, ceiling_proven }) => [
  trades !== null &&
    (proven
      ? tn(
          "The shortest way to save everyone takes {count} bank trade.",
          "The shortest way to save everyone takes {count} bank trades.",
          trades,
        )
      : tn(
          "The shortest way that the solver found takes {count} bank trade.",
          "The shortest way that the solver found takes {count} bank trades.",
          trades,
        )),
  sacrifices
    ? tn(
        "In those trades, {count} domino goes back to the bank.",
        "In those trades, {count} dominoes go back to the bank.",
        sacrifices,
      )
    : null,
  ceiling_proven
    ? tn(
        "If nobody gives up a domino, {count} person can survive.",
        "If nobody gives up a domino, {count} people can survive.",
        rule1_ceiling,
      )
    : tn(
        "If nobody gives up a domino, at least {count} person can survive.",
        "If nobody gives up a domino, at least {count} people can survive.",
        rule1_ceiling,
      ),
];

/** @param {Forecast} plan */
const classicFigures = ({ solvable, forgiveness, only_plentiful, d3_exchanges }) => [
  solvable &&
    forgiveness !== null &&
    t(
      "A group that works together, but takes its colours from the bank at random, wins about {percent} of the time.",
      { percent: percent(forgiveness) },
    ),
  only_plentiful >= 0.5 &&
    tn(
      "About {count} person starts with both chips in the commonest colour.",
      "About {count} people start with both chips in the commonest colour.",
      Math.round(only_plentiful),
    ),
  d3_exchanges !== null &&
    tn(
      "The method in the research paper behind this game takes {count} bank trade.",
      "The method in the research paper behind this game takes {count} bank trades.",
      d3_exchanges,
    ),
];

/** @param {boolean} classic */
const aboutDeals = (classic) =>
  helpLink(classic ? "games#the-shortest-play" : "rulebooks#difficulty", t("Read more"));
