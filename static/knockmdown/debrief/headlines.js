// Each slide's finding, in one sentence that is true of the round however it went. Those that take
// `Happened` know nothing of the best board, and so can be shown while it is held back.

/** @import {Happened, Report} from "../views.js" */
import { percent, t, tn } from "../../survival/text.js";
import { bestNeeds, tenths } from "../score.js";

/** The bins that share the highest value. @param {number[]} values */
function highest(values) {
  const most = Math.max(...values);
  return [...values.keys()].filter((bin) => values[bin] === most);
}

/** @param {Happened} report @param {number[]} hits */
export function commonestRoll({ dice }, hits) {
  const [bin, ...level] = highest(hits);
  return level.length
    ? tn(
        "No number came up more than {count} time.",
        "No number came up more than {count} times.",
        hits[bin],
      )
    : tn(
        "Number {bin} came up most often: {count} time.",
        "Number {bin} came up most often: {count} times.",
        hits[bin],
        { bin: dice.labels[bin] },
      );
}

/** @param {Happened} report */
export function favouriteNumber({ dice, average }) {
  const [bin, ...level] = highest(average);
  return level.length
    ? t("The group had no single favourite number.")
    : t("The group put the most tokens on number {bin}.", { bin: dice.labels[bin] });
}

/** @param {Happened} report */
export function likeliestNumber({ dice }) {
  const ways = dice.ways ?? [];
  const [most, fewest] = [Math.max(...ways), Math.min(...ways)];
  if (most === fewest) return t("Every number is as likely as any other.");
  return tn(
    "Number {likeliest} is {count} time as likely as number {rarest}.",
    "Number {likeliest} is {count} times as likely as number {rarest}.",
    most / fewest,
    { likeliest: dice.labels[ways.indexOf(most)], rarest: dice.labels[ways.indexOf(fewest)] },
  );
}

/** @param {Happened} report */
export function inTheLongRun({ dice, long_run: series }) {
  const odds = dice.chances ?? [];
  const gaps = series.map(([rolls, hits]) =>
    Math.max(...hits.map((count, bin) => Math.abs(count / rolls - odds[bin]))),
  );
  return gaps.every((gap, at) => !at || gap < gaps[at - 1])
    ? t("The more you roll, the closer the results come to the odds.")
    : t("After thousands of rolls, the results are close to the odds.");
}

/** @param {Report} report */
export const bestBoard = ({ fewest_rolls }) =>
  tn(
    "The best board needs about {count} roll.",
    "The best board needs about {count} rolls.",
    Math.round(fewest_rolls),
  );

/**
 * The bins that the group used and the best board leaves empty. A bin as likely as one that it does
 * use is no mistake, because swapping the two gives a board that is just as good.
 * @param {Report} report
 */
export function shunnedBins({ optimum, average, dice: { chances } }) {
  const used = new Set(chances?.filter((_, bin) => optimum[bin] > 0));
  return [...optimum.keys()].filter(
    (bin) => average[bin] > 0 && !optimum[bin] && !used.has(chances?.[bin] ?? 0),
  );
}

/** @param {Report} report */
export function averageBoard(report) {
  const count = tenths(shunnedBins(report).reduce((sum, bin) => sum + report.average[bin], 0));
  if (!count) return favouriteNumber(report);
  return tn(
    "On average, people put {count} token on numbers that the best board leaves empty.",
    "On average, people put {count} tokens on numbers that the best board leaves empty.",
    count,
  );
}

/** @param {Report} report */
export function whoFoundIt({ bands: [{ boards: found }], boards }) {
  if (!found) return t("Nobody found the best board.");
  if (found === boards) return t("Everyone who placed a board found the best one.");
  return tn(
    "{count} player out of {boards} found the best board.",
    "{count} players out of {boards} found the best board.",
    found,
    { boards },
  );
}

/** @param {Report} report */
export function typicalBoard({ median_rolls, fewest_rolls, bands, boards }) {
  if (2 * bands[0].boards > boards) return t("Most boards here are as good as the best board.");
  const [typical, best] = [Math.round(median_rolls ?? 0), Math.round(fewest_rolls)];
  if (typical === best) return t("A typical board here is less than one roll behind the best.");
  const needs = tn(
    "A typical board here needs about {count} roll.",
    "A typical board here needs about {count} rolls.",
    typical,
  );
  return `${needs} ${bestNeeds(best)}`;
}

/** @param {Report} report */
export function luckOrSkill({ upset, rounds }) {
  if (!rounds.at(-1)?.recap.winning_roll) return t("The game ended before any board was cleared.");
  return upset
    ? t("Luck decided this game: the strongest board here did not win.")
    : t("This time, one of the strongest boards here came first.");
}

/** @param {Report} report */
export function likeliestWinner({ by_wins: [{ win_share }], boards }) {
  if (boards === 1) return t("There is only one board, so it would win every game.");
  const share = percent(win_share, 1);
  return win_share > 0.5
    ? t("One board would win {share} of the games.", { share })
    : t("No board would win more than {share} of the games.", { share });
}

/** The latest round against the one before. @param {Report} report */
export function sinceLastRound({ rounds }) {
  const [before, after] = rounds.slice(-2);
  const numbers = { earlier: before.number, later: after.number };
  const same = before.recap.puzzle === after.recap.puzzle;
  const closer = before.median_above - after.median_above;
  const saved = tenths((after.fewest_rolls * closer) / 100);
  if (!saved)
    return t(
      "A typical board was about as close to the best in round {later} as in round {earlier}.",
      numbers,
    );
  if (!same)
    return closer > 0
      ? t(
          "A typical board was closer to the best in round {later} than in round {earlier}.",
          numbers,
        )
      : t(
          "A typical board was further from the best in round {later} than in round {earlier}.",
          numbers,
        );
  return saved > 0
    ? tn(
        "A typical board needs {count} roll fewer in round {later} than in round {earlier}.",
        "A typical board needs {count} fewer rolls in round {later} than in round {earlier}.",
        saved,
        numbers,
      )
    : tn(
        "A typical board needs {count} more roll in round {later} than in round {earlier}.",
        "A typical board needs {count} more rolls in round {later} than in round {earlier}.",
        -saved,
        numbers,
      );
}
