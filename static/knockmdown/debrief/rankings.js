// Who came first, who placed best, and how that changed from round to round.

/** @import {Who} from "../../survival/text.js" */
/** @import {Report} from "../types.js" */
import { slideTable } from "../../engine/rounds/slides.js";
import { bars } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/html-tables.js";
import { number, percent, person, t } from "../../survival/text.js";
import { miniature } from "../miniature.js";
import { rollsText } from "../score.js";
import { diceName, positionText } from "../standings.js";

/** @param {{who: Who | null}} entrant */
const name = ({ who }) => (who ? person(who) : t("Another board"));

/** @param {Report} report */
export function rankings({ by_rolls, by_skill, several_optima, ghost_roll: roll, fewest_rolls }) {
  /**
   * @template {{who: Who | null}} T
   * @param {string} title @param {T[]} entrants @param {(entrant: T) => [number, string]} figures
   * @param {string} best @param {string} ghost
   */
  const ranking = (title, entrants, figures, best, ghost) =>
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
        h("li.ghost", null, h("b"), h("span", null, best), h("strong", null, ghost)),
      ),
    );
  return h(
    ".columns",
    null,
    ranking(
      t("Who did best in this game"),
      by_rolls,
      (entrant) => [entrant.place, positionText(entrant)],
      several_optima && roll ? t("The first of the best boards") : t("The best board"),
      roll ? positionText({ roll, left: 0 }) : t("not cleared"),
    ),
    ranking(
      t("Who needs the fewest rolls on average"),
      by_skill,
      (entrant) => [entrant.skill_place, rollsText(entrant.expected_rolls)],
      t("The best board"),
      rollsText(fewest_rolls),
    ),
  );
}

/** @param {Report} report */
export const winners = ({ by_wins }) => [
  h("p", null, t("The computer played 10,000 games with these same boards. These won most often.")),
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
    "p",
    null,
    t(
      "The board that needs the fewest rolls does not always win most often, because boards that are alike have to share their wins.",
    ),
  ),
];

/** @param {number} fewest @param {number} percentAbove */
const rollsAt = (fewest, percentAbove) => fewest * (1 + percentAbove / 100);

/** @param {Report} report */
export function sideBySide({ rounds }) {
  const typical = rounds.map((round) => rollsAt(round.fewest_rolls, round.median_above));
  return slideTable(
    t("Round by round"),
    [
      t("Round"),
      t("Dice or spinner"),
      t("Tokens"),
      t("A typical board needs"),
      t("Average of all boards"),
      t("The best board needs"),
      t("Players who found it"),
    ],
    rounds.map(({ number: round, recap, fewest_rolls: fewest, mean_above, optimal }, at) => [
      round,
      diceName(recap),
      number(recap.tokens),
      bars([{ label: "", value: typical[at], text: rollsText(typical[at]) }], Math.max(...typical)),
      rollsText(rollsAt(fewest, mean_above)),
      rollsText(fewest),
      t("{found} of {boards}", { found: optimal, boards: recap.boards }),
    ]),
  );
}

/** @param {Report} report */
export const allPlayers = ({ gallery }) =>
  wideTable(
    t("Every board"),
    [
      t("Player"),
      t("Tokens on each number"),
      t("Place in this game"),
      t("Rolls needed on average"),
      t("Place by that average"),
      t("Wins in 10,000 games"),
    ],
    gallery.map((entrant) => [
      name(entrant),
      h("bdi", { dir: "ltr" }, entrant.board.join(" ")),
      `${entrant.place} (${positionText(entrant)})`,
      number(entrant.expected_rolls, 2),
      entrant.skill_place,
      percent(entrant.win_share, 1),
    ]),
  );

/** @param {Report} report */
export const playersProgress = ({ rounds, progress }) =>
  wideTable(
    t("How many rolls each player’s board needs, round by round"),
    [t("Player"), ...rounds.map((round) => t("Round {number}", round))],
    [
      [t("The best board"), ...rounds.map((round) => rollsText(round.fewest_rolls))],
      ...progress.map(([who, above]) => [
        person(who),
        ...rounds.map(({ number: round, fewest_rolls }) =>
          round in above ? rollsText(rollsAt(fewest_rolls, above[round])) : "–",
        ),
      ]),
    ],
  );
