// The slides about the dice themselves. They hold nothing of the optimum.

/** @import {Happened} from "../views.js" */
import { h } from "../../survival/dom.js";
import { number, percent, t } from "../../survival/text.js";
import { boardPicture } from "../board.js";
import { hasGrid, oddsBars, oddsGrid } from "../odds.js";

/** @param {Happened} report */
export function countTheWays({ dice }) {
  const ways = dice.ways ?? [];
  const [most, fewest] = [Math.max(...ways), Math.min(...ways)];
  const finding = t(
    "There are {all} equally likely results. Number {likeliest} comes up in {most} of them, and number {rarest} in only {fewest}.",
    {
      all: ways.reduce((sum, each) => sum + each),
      most,
      fewest,
      likeliest: dice.labels[ways.indexOf(most)],
      rarest: dice.labels[ways.indexOf(fewest)],
    },
  );
  return [
    h("p", null, most === fewest ? t("Every number is as likely as any other.") : finding),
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
    const gap = Math.max(...values.map((share, bin) => Math.abs(share - odds[bin])));
    return h(
      ".stack",
      { style: { "--delay": `${place * 0.8}s` } },
      h("h3", null, t("After {count} rolls", { count: series[place][0] })),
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
        t("The largest gap is {points} percentage points.", { points: number(100 * gap, 1) }),
      ),
    );
  };
  return [
    h(
      "p",
      null,
      t(
        "The bars show each number’s share of some simulated rolls. The outlines show its odds. In the long run they meet.",
      ),
    ),
    h(".long-run", null, shares.map(stage)),
  ];
}
