// One board against the optimum, for a phone after the round and for the preparing page.

/** @import {Band, Score} from "./types.js" */
import { bars } from "../survival/charts.js";
import { card, stat } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, percent, say, t } from "../survival/text.js";
import { boardPicture } from "./board.js";

/** A board's percentage above the optimum. Only an optimal one may look like it. @param {number} above */
export const aboveText = (above) =>
  above ? `+${percent(Math.max(0.1, above) / 100, above < 10 ? 1 : 0)}` : t("optimal");

/** @param {string} label @param {number} value @param {string} look */
export const chance = (label, value, look) => ({ label, value, look, text: percent(value) });

/** @param {string[]} labels @param {Score} score @param {number} fewest */
export function comparison(labels, score, fewest) {
  const { odds } = score;
  return card(
    score.optimal ? t("Your board is optimal!") : t("Your board against the optimum"),
    boardPicture({
      labels,
      solid: { label: t("Your board"), values: score.board },
      outline: { label: t("Optimum: fewest rolls on average"), values: score.nearest_optimum },
      tokens: true,
    }),
    h(
      ".figures",
      null,
      stat(number(score.expected_rolls, 1), t("your rolls on average")),
      stat(number(fewest, 1), t("the optimum’s")),
      !score.optimal && stat(aboveText(score.percent_above), t("above the optimum")),
    ),
    !score.optimal && [
      h("h3", null, t("Against the optimum, on the same rolls")),
      bars(
        [
          chance(t("You win"), odds.wins, "main"),
          chance(t("A draw"), odds.draws, "ideal"),
          chance(t("You lose"), odds.loses, "second"),
        ],
        1,
      ),
    ],
  );
}

/** @param {string[]} labels @param {Score} score */
export const advice = (labels, { move }) =>
  move &&
  card(
    t("The token most worth moving"),
    h(
      "p",
      null,
      h(
        "strong",
        null,
        t("Move one token from {source} to {target}.", {
          source: labels[move.source],
          target: labels[move.target],
        }),
      ),
      " ",
      t("Rolls saved on average: {rolls}.", {
        rolls: number(move.rolls_saved, move.rolls_saved < 0.01 ? 5 : 2),
      }),
    ),
    move.reason && h("p", null, say(move.reason)),
  );

/** How many boards are how far above the optimum. @param {Band[]} bands @param {number} [mine] */
export const spread = (bands, mine) =>
  bars(
    bands.map(({ over, up_to: top, boards }, index) => {
      const range =
        top === null
          ? t("over {percent}", { percent: aboveText(over ?? 0) })
          : t("up to {percent}", { percent: aboveText(top) });
      return {
        label: [
          top === 0 ? t("optimal") : range,
          index === mine && [" ", h("span.tag.warn", null, t("you"))],
        ],
        value: boards,
        look: index === mine ? "second" : "main",
      };
    }),
  );
