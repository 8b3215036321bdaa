// The slides about the dice themselves. They hold nothing of the optimum.

/** @import {Happened} from "../views.js" */
import { h } from "../../survival/dom.js";
import { percent, t, tn } from "../../survival/text.js";
import { boardPicture } from "../board.js";
import { hasGrid, oddsBars, oddsGrid } from "../odds.js";

// With more bins than this, a small picture has room to name only the first and the last.
const NAMED_BINS = 12;

/** @param {Happened} report */
export function countTheWays({ dice }) {
  const ways = dice.ways ?? [];
  const [most, fewest] = [Math.max(...ways), Math.min(...ways)];
  const all = tn(
    "The dice can land in {count} way.",
    "The dice can land in {count} equally likely ways.",
    ways.reduce((sum, each) => sum + each),
  );
  const extremes = t(
    "Number {likeliest} comes up in {most} of them, and number {rarest} in only {fewest}.",
    {
      most,
      fewest,
      likeliest: dice.labels[ways.indexOf(most)],
      rarest: dice.labels[ways.indexOf(fewest)],
    },
  );
  return [
    h(
      "p",
      null,
      all,
      " ",
      most > fewest && extremes,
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

/** @param {Happened} report */
export function longRun({ dice: { labels, chances }, long_run: series }) {
  const odds = chances ?? [];
  const shares = series.map(([rolls, hits]) => hits.map((count) => count / rolls));
  const tallest = Math.max(...odds, ...shares.flat());
  const text = (/** @type {number} */ share) => percent(share);
  const stage = (/** @type {number[]} */ values, /** @type {number} */ place) => {
    const gaps = values.map((share, bin) => Math.abs(share - odds[bin]));
    const worst = gaps.indexOf(Math.max(...gaps));
    return h(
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
      h(
        "p",
        null,
        t("Number {bin} is furthest off: it got {share} of the rolls, and its odds are {odds}.", {
          bin: labels[worst],
          share: percent(values[worst], 1),
          odds: percent(odds[worst], 1),
        }),
      ),
    );
  };
  return [
    h(
      "p",
      null,
      t("The bars show how often a computer rolled each number. The outlines show the odds."),
    ),
    h(".long-run", { class: labels.length > NAMED_BINS && "crowded" }, shares.map(stage)),
  ];
}
