// Who came first, who placed best, and how that changed from round to round.

/** @import {Who} from "../../survival/text.js" */
/** @import {Report} from "../types.js" */
import { bars } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/tables.js";
import { number, percent, person, t } from "../../survival/text.js";
import { miniature } from "../miniature.js";
import { aboveText } from "../score.js";
import { diceName, positionText } from "../standings.js";

/** @param {{who: Who | null}} entrant */
const name = ({ who }) => (who ? person(who) : t("Another board"));

/** @param {Report} report */
export function rankings({ by_rolls, by_skill, ghost_roll: roll, fewest_rolls }) {
  /**
   * @template {{who: Who | null}} T
   * @param {string} title @param {T[]} entrants @param {(entrant: T) => [number, string]} figures
   * @param {string} ghost
   */
  const ranking = (title, entrants, figures, ghost) =>
    h(
      ".stack",
      null,
      h("h3", null, title),
      h(
        "ol.plain.ranking",
        null,
        entrants.map((entrant) => {
          const [place, figure] = figures(entrant);
          return h("li", null, h("b", null, `${place}.`), name(entrant), h("strong", null, figure));
        }),
        h("li.ghost", null, h("b"), h("span", null, t("The optimum")), h("strong", null, ghost)),
      ),
    );
  return h(
    ".columns",
    null,
    ranking(
      t("By this game’s rolls"),
      by_rolls,
      (entrant) => [entrant.place, positionText(entrant)],
      roll ? t("roll {roll}", { roll }) : t("not cleared"),
    ),
    ranking(
      t("By rolls on average"),
      by_skill,
      (entrant) => [entrant.skill_place, number(entrant.expected_rolls, 2)],
      number(fewest_rolls, 2),
    ),
  );
}

/** @param {Report} report */
export const winners = ({ by_wins }) => [
  h("p", null, t("The share of wins if these same boards played 10,000 games:")),
  h(
    ".likely-winners",
    null,
    bars(
      by_wins.map((entrant) => ({
        label: [miniature(entrant.board, entrant.nearest_optimum), name(entrant)],
        value: entrant.win_share,
        text: percent(entrant.win_share, 1),
      })),
    ),
  ),
  h(
    "p.quiet",
    null,
    t(
      "Fewest rolls on average is not always likeliest to win: boards that are alike share their wins, and a bold one may win more often.",
    ),
  ),
];

/** @param {Report} report */
export function sideBySide({ rounds }) {
  const most = Math.max(...rounds.map((round) => round.median_above));
  return wideTable(
    t("Round by round"),
    [t("Round"), t("Dice"), t("Tokens"), t("Median board"), t("Mean"), t("Optimal boards")],
    rounds.map(({ number: round, recap, median_above: value, mean_above, optimal }) => [
      round,
      diceName(recap),
      number(recap.tokens),
      h(".above-bar", null, bars([{ label: "", value, text: aboveText(value) }], most)),
      aboveText(mean_above),
      `${number(optimal)} / ${number(recap.boards)}`,
    ]),
  );
}

/** @param {Report} report */
export const allPlayers = ({ gallery }) =>
  wideTable(
    t("Every board"),
    [
      t("Player"),
      t("Board"),
      t("By this game’s rolls"),
      t("By rolls on average"),
      t("Above the optimum"),
      t("Share of wins"),
    ],
    gallery.map((entrant) => [
      name(entrant),
      entrant.board.join(" "),
      `${entrant.place}. (${positionText(entrant)})`,
      `${entrant.skill_place}. (${number(entrant.expected_rolls, 2)})`,
      aboveText(entrant.percent_above),
      percent(entrant.win_share, 1),
    ]),
  );

/** @param {Report} report */
export const playersProgress = ({ rounds, progress }) =>
  wideTable(
    t("Above the optimum, round by round"),
    [t("Player"), ...rounds.map((round) => t("Round {number}", round))],
    progress.map(([who, above]) => [
      person(who),
      ...rounds.map((round) => (round.number in above ? aboveText(above[round.number]) : "–")),
    ]),
  );
