// The slides about the dice themselves. They hold nothing of the optimum.

/** @import {Phrase} from "../../survival/text.js" */
/** @import {Happened} from "../views.js" */
import { h } from "../../survival/dom.js";
import { percent, say, t, tn } from "../../survival/text.js";
import { boardPicture } from "../board.js";
import { hasGrid, oddsBars, oddsGrid } from "../odds.js";
import { sentences } from "../score.js";

// With more bins than this, a small picture has room to name only the first and the last.
const NAMED_BINS = 12;

/** @param {Happened} report @param {Phrase[]} notes */
export function countTheWays({ dice }, notes) {
  return [
    h(
      "p",
      null,
      sentences(notes),
      " ",
      hasGrid(dice) && t("In the grid, one die runs down and the other runs across."),
    ),
    h(
      ".grid-and-bars",
      null,
      hasGrid(dice) && oddsGrid(dice),
      oddsBars({ ...dice, odds_as: "ways" }),
    ),
  ];
}

/** @param {Happened} report @param {Phrase[]} notes One for each length of the series. */
export function longRun({ dice: { labels, chances }, long_run: series }, notes) {
  const odds = chances ?? [];
  const shares = series.map(([rolls, hits]) => hits.map((count) => count / rolls));
  const tallest = Math.max(...odds, ...shares.flat());
  const text = (/** @type {number} */ share) => percent(share);
  const stage = (/** @type {number[]} */ values, /** @type {number} */ place) =>
    h(
      ".stack",
      { style: { "--delay": `${place * 0.8}s` } },
      h("h3", null, tn("After {count} roll", "After {count} rolls", series[place][0])),
      boardPicture({
        labels,
        solid: { label: t("Share of the rolls"), values, text },
        outline: { label: t("The odds"), values: odds, text },
        plain: true,
        tallest,
      }),
      h("p", null, say(notes[place])),
    );
  return [
    h(
      "p",
      null,
      t("The bars show how often a computer rolled each number. The outlines show the odds."),
    ),
    h(".long-run", { class: labels.length > NAMED_BINS && "crowded" }, shares.map(stage)),
  ];
}
