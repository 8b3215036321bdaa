// The form for the next round of Knock 'm Down, and what to play next.

/** @import {Plan, Planning} from "../../rooms/types.js" */
/** @import {Setup} from "../types.js" */
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { CLASSIC, diceForm, filledIn, oddsOf, sameGame } from "../planner.js";

/** Each has an optimum of a different shape from the one before. @type {Setup[]} */
const SERIES = [
  CLASSIC,
  { dice: "d6-d6", tokens: 12 },
  { dice: "3d4", tokens: 15 },
  { weights: "1 2 3 4", tokens: 10 },
  { dice: "2d6", tokens: 20 },
  { dice: "d8-d8", tokens: 16 },
];

/** Other dice, or for a facilitator's own dice, other tokens. @param {Plan[]} played @returns {Plan} */
export function again(played) {
  const { game, seconds, setup: chosen } = played[played.length - 1];
  const last = filledIn(chosen);
  const tokens = Number(last.tokens);
  const unseen = SERIES.find(
    (each) => !played.some(({ setup }) => sameGame(each, filledIn(setup))),
  );
  const next =
    unseen && SERIES.some((each) => sameGame(each, last))
      ? { ...unseen, odds_shown: last.odds_shown }
      : { ...last, tokens: Math.ceil(tokens > 20 ? tokens * 0.6 : tokens * 1.5) };
  return { game, seconds, setup: next };
}

/** @param {Planning} planning */
export function setup({ plan, recaps, hidden }) {
  const chosen = Object.assign(plan.setup, filledIn(plan.setup));
  const played = recaps.filter(({ game }) => game === plan.game);
  const known = played.some((recap) => sameGame(filledIn(recap.setup), chosen));
  return [
    played.length > 0 &&
      h(
        "p.notice",
        { class: !known && "good" },
        known
          ? t("This room has seen the optimum for these dice and tokens, so players can copy it.")
          : t("Everyone would copy the optimum that they have seen, so this is a new game."),
      ),
    diceForm(chosen),
    oddsOf(chosen, hidden),
    h(
      ".row.spread",
      null,
      toggle(t("Show everyone the odds"), Boolean(chosen.odds_shown), (odds_shown) =>
        Object.assign(chosen, { odds_shown }),
      ),
      h("a.button", { href: "/games/knockmdown/", target: "_blank" }, t("Try dice and boards")),
    ),
  ];
}
