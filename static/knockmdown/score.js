// One board against the optimum, for a phone after the round and for the preparing page.

/** @import {Phrase} from "../survival/text.js" */
/** @import {Band, Score} from "./types.js" */
import { bars } from "../survival/charts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { number, percent, rounded, say, t, tn } from "../survival/text.js";
import { boardPicture } from "./board.js";

/** @param {number} value */
export const tenths = (value) => rounded(value, 1);

/** @param {number} rolls */
export const rollsText = (rolls) => tn("{count} roll", "{count} rolls", tenths(rolls));

/** @param {Phrase[]} phrases */
export const sentences = (phrases) => phrases.map(say).join(" ");

/**
 * A board's percentage above the optimum, for where the dice differ and rolls cannot be compared.
 * Only an optimal board may look like one.
 * @param {number} above
 */
export const aboveText = (above) =>
  above
    ? t("{percent} more rolls", {
        percent: percent(Math.max(0.1, above) / 100, above < 10 ? 1 : 0),
      })
    : t("as good as the best");

/** @param {string} label @param {number} value @param {string} look */
export const chance = (label, value, look) => ({ label, value, look, text: percent(value) });

/** @param {string[]} labels @param {Score} score @param {Phrase[]} verdict */
export function comparison(labels, score, verdict) {
  const { odds } = score;
  return card(
    score.optimal ? t("You found the best board!") : t("Your board beside the best"),
    h("p", null, h("strong", null, sentences(verdict))),
    boardPicture({
      labels,
      solid: { label: t("Tokens on your board"), values: score.board },
      outline: { label: t("Tokens on the best board"), values: score.nearest_optimum },
      tokens: true,
    }),
    !score.optimal && [
      h("h3", null, t("If you played many games against the best board")),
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

/** @param {number} rolls */
const saving = (rolls) =>
  rolls < 0.01
    ? t("That saves a tiny part of a roll in an average game.")
    : tn(
        "That saves {count} roll in an average game.",
        "That saves {count} rolls in an average game.",
        rolls < 1 ? rounded(rolls, 2) : tenths(rolls),
      );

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
        t("Move one token from number {source} to number {target}.", {
          source: labels[move.source],
          target: labels[move.target],
        }),
      ),
      " ",
      saving(move.rolls_saved),
    ),
    move.reason && h("p", null, say(move.reason)),
  );

/** @param {Band} band */
function range({ over_rolls: over, up_to_rolls: top }) {
  if (over === null) return t("{rolls}, like the best board", { rolls: rollsText(top ?? 0) });
  if (top === null) return tn("Over {count} roll", "Over {count} rolls", tenths(over));
  return tn("{from} to {count} roll", "{from} to {count} rolls", tenths(top), {
    from: number(over, 1),
  });
}

/** How many boards need how many rolls. @param {Band[]} bands @param {number} [mine] */
export const spread = (bands, mine) => [
  h("p", null, t("The boards are grouped by how many rolls they need on average.")),
  bars(
    bands.map((band, index) => ({
      label: [range(band), index === mine && [" ", h("span.tag.warn", null, t("you"))]],
      value: band.boards,
      text: tn("{count} board", "{count} boards", band.boards),
      look: index === mine ? "second" : "main",
    })),
  ),
];
