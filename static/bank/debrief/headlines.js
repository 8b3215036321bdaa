// Each slide's finding, in one sentence that is true of the round however it went.

/** @import {Network, Recap, Report} from "../views.js" */
import { duration, say, t, tn } from "../../survival/text.js";

/** @param {Recap} recap */
export function whoSurvived({ survivors, players }) {
  if (survivors === null) return t("The survivors have not been counted.");
  if (!survivors) return t("Nobody survived.");
  if (survivors === players) return t("Everyone survived.");
  return tn(
    "{count} person out of {players} survived.",
    "{count} people out of {players} survived.",
    survivors,
    { players },
  );
}

/** @param {NonNullable<Report["silos"]>} silos */
export const firstCrossing = ({ first_crossing: first }) =>
  first === null
    ? t("No piece ever crossed from one table to another.")
    : t("The first piece crossed between tables after {time}.", { time: duration(first) });

/** A capital letter is a trade that a rewind undid. @param {Report} report */
export const undoneCount = ({ grade_strip }) => grade_strip.replace(/[a-z]/g, "").length;

/** @param {Report} report @param {Recap} recap */
export function overTime(report, { players }) {
  const { curve, points, record } = report;
  const [, dominoes] = curve[curve.length - 1];
  if (record?.incomplete) return t("The record shows only some of the group’s dominoes.");
  const handedBack = points.find(({ kind }) => kind === "rule2");
  // A rewind or a recount may hide an earlier time.
  if (handedBack && !undoneCount(report) && !record?.recounts)
    return t("Nobody handed a domino back to the bank until {time}.", {
      time: duration(handedBack.elapsed),
    });
  if (!dominoes) return t("The group ended with no dominoes.");
  if (dominoes >= players) return t("The group ended with enough dominoes for everyone.");
  return tn(
    "The group ended with {count} domino, and needed {players}.",
    "The group ended with {count} dominoes, and needed {players}.",
    dominoes,
    { players },
  );
}

/** @param {Report} report */
export function turningPoint({ turning_points: points }) {
  const [won, deadEnd, ...rest] = ["won", "dead_end", "hoarded", "stall"].map((wanted) =>
    points.filter(({ kind }) => kind === wanted).at(-1),
  );
  if (won) return t("After {time}, everyone was safe.", { time: duration(won.elapsed) });
  if (deadEnd)
    return t("After {time}, the group reached a dead end.", { time: duration(deadEnd.elapsed) });
  const point = rest.find(Boolean) ?? points.at(-1);
  return point ? say(point.label) : t("This round had no turning points.");
}

/** @param {Report} report */
export function grading(report) {
  const { best = 0, wasteful = 0, fatal = 0 } = report.grades;
  const stood = Object.values(report.grades).reduce((sum, count) => sum + count, 0);
  if (!report.grade_strip)
    return report.record ? t("No bank trade was recorded.") : t("Nobody traded at the bank.");
  if (!stood) return t("A rewind undid every bank trade.");
  if (fatal)
    return tn(
      "{count} bank trade made it impossible to save everyone.",
      "{count} bank trades made it impossible to save everyone.",
      fatal,
    );
  if (wasteful)
    return tn(
      "{count} bank trade made the game longer than it had to be.",
      "{count} bank trades made the game longer than it had to be.",
      wasteful,
    );
  if (!best) return t("No bank trade could be graded.");
  if (best < stood) return t("Every bank trade that could be graded was a best move.");
  return undoneCount(report)
    ? t("Every bank trade that was not undone was a best move.")
    : t("Every bank trade was a best move.");
}

/** @param {Network} network */
export function whoTraded({ circles, left_out }) {
  if (!circles.length) return t("Nobody traded with another person.");
  if (!left_out) return t("Everyone traded with at least one other person.");
  return tn(
    "{count} person traded with nobody else.",
    "{count} people traded with nobody else.",
    left_out,
  );
}

/** @param {NonNullable<Report["lesson"]>} lesson @param {Recap} recap */
export function wayToWin({ uses, proven }, { survivors, players }) {
  if (!uses)
    return proven && survivors !== players
      ? t("With this deal, not everyone could have survived.")
      : t("The computer found no way to save everyone with this deal.");
  const count = uses.reduce((sum, each) => sum + each, 0);
  return proven
    ? tn(
        "The shortest way to save everyone takes {count} bank trade.",
        "The shortest way to save everyone takes {count} bank trades.",
        count,
      )
    : tn(
        "The computer found a way to save everyone in {count} bank trade.",
        "The computer found a way to save everyone in {count} bank trades.",
        count,
      );
}

/** The latest round against the one before. @param {Report} report */
export function sinceLastRound({ rounds }) {
  const [{ number: round, recap: before }, { recap: now }] = rounds.slice(-2);
  if (before.survivors === null || now.survivors === null)
    return t("The survivors have not been counted in every round.");
  if (before.players !== now.players) {
    const change = now.survivors * before.players - before.survivors * now.players;
    if (!change) return t("The same share of the group survived as in round {round}.", { round });
    return change > 0
      ? t("A larger share of the group survived than in round {round}.", { round })
      : t("A smaller share of the group survived than in round {round}.", { round });
  }
  const more = now.survivors - before.survivors;
  if (!more) return t("The same number of people survived as in round {round}.", { round });
  return more > 0
    ? tn(
        "{count} more person survived than in round {round}.",
        "{count} more people survived than in round {round}.",
        more,
        { round },
      )
    : tn(
        "{count} person fewer survived than in round {round}.",
        "{count} fewer people survived than in round {round}.",
        -more,
        { round },
      );
}
