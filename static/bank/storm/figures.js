// The numbers that stand in the sky of the picture.

/** @import {Counts} from "./places.js" */
import { h } from "../../survival/dom.js";
import { number, t, tn } from "../../survival/text.js";
import { lanternIcon } from "./picture.js";

/** @param {number} dominoes @param {number} players */
export const dominoesText = (dominoes, players) =>
  tn(
    "You have {count} domino, and need {players}.",
    "You have {count} dominoes, and need {players}.",
    dominoes,
    { players },
  );

/** @param {{safe: number, players: number}} counts */
export const safeText = ({ safe, players }) => t("{safe} of {players} safe", { safe, players });

/**
 * Stepping out is not named until someone has, because that it can help is the game's trick.
 * @param {Counts} counts @param {number | null} dominoes Where nothing else is known.
 */
export function figures({ players, safe, steppedOut }, dominoes) {
  const count = h(
    "p.safe-count",
    null,
    h("strong", null, number(dominoes ?? safe)),
    ` ${t("of {players}", { players })}`,
  );
  const what = dominoes === null ? tn("is safe", "are safe", safe) : t("dominoes");
  const honoured = tn(
    "{count} person has stepped out for the others.",
    "{count} people have stepped out for the others.",
    steppedOut,
  );
  return h(
    ".in-the-sky",
    null,
    h(".row", null, count, h("p.what", null, what)),
    steppedOut > 0 && h("p.stepped-out", null, lanternIcon(), honoured),
  );
}
