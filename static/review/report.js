// The report (survival/review/report.py): each finished round's slides, one below the other.

/** @import {Child} from "../survival/dom.js" */
/** @import {Phrase, Who} from "../survival/text.js" */
/** @import {DebriefGame, Slide} from "../rooms/types.js" */
import { loadGames } from "../rooms/games.js";
import { toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page, show } from "../survival/screen.js";
import { wideTable } from "../survival/tables.js";
import { duration, number, person, say, t } from "../survival/text.js";

/**
 * @typedef {number | boolean | string | number[] | null} Figure
 * @typedef {{debrief: any, headings: Phrase[], results: [Who, Figure[]][]}} Named
 * @typedef {{number: number, game: string, title: Phrase, players: number, elapsed: number,
 *   headline: Phrase, debrief: any, named: Named | null}} Chapter
 */

/** @type {Record<string, DebriefGame>} */
const games = await loadGames("debrief");
/** @type {Chapter[]} */
const chapters = page.chapters;
// Never remembered: the next time, this page may be on a shared screen.
let naming = false;

show(() =>
  chapters.length
    ? [overview(), chapters.map(chapter)]
    : h("p.card", null, t("The report is ready when a round has ended.")),
);

function overview() {
  const name = (/** @type {boolean} */ checked) => {
    naming = checked;
  };
  return h(
    "section.card.stack.overview-table",
    null,
    h(
      ".row",
      null,
      h("h2.grow", null, t("Results")),
      chapters[0].named && h(".screen-only", null, toggle(t("Show who did what"), naming, name)),
      h("button.screen-only", { onclick: () => print() }, t("Print or save as PDF")),
    ),
    wideTable(
      t("Results of each round"),
      [t("Round"), t("Players"), t("Time played"), t("Result")],
      chapters.map((round) => [
        h("a", { href: `#round-${round.number}` }, heading(round)),
        number(round.players),
        duration(round.elapsed),
        say(round.headline),
      ]),
    ),
  );
}

/** @param {Chapter} round */
const heading = (round) => t("Round {number}: {game}", { number: round.number, game: round.title });

/** @param {Chapter} round */
function chapter(round) {
  const [game, named] = [games[round.game], naming ? round.named : null];
  return h(
    "section.stack.chapter",
    { id: `round-${round.number}`, key: round.number },
    h(
      "header.felt.row",
      null,
      h(".grow", null, h("h2", null, heading(round)), h("p", null, say(round.headline))),
      page.code &&
        h(
          "a.button.screen-only",
          { href: `/rooms/${page.code}/replay/${round.number}/` },
          t("Replay this round"),
        ),
    ),
    game
      .slides(named?.debrief ?? round.debrief)
      .filter((slide) => !slide.lesson || round === chapters.find((c) => c.game === round.game))
      .map((slide) => card(slide)),
    named && [results(named), ...game.appendix(named.debrief)].map((slide) => card(slide, "flows")),
  );
}

/** @param {Slide} slide @param {string} [look] */
const card = ({ title, body }, look) =>
  h("section.card.slide.stack", { class: look }, h("h3", null, title), body);

/** @param {Named} named @returns {Slide} */
const results = ({ headings, results: rows }) => ({
  title: t("Each player’s result"),
  body: wideTable(
    t("Each player’s result"),
    [t("Player"), ...headings.map(say)],
    rows.map(([who, figures]) => [person(who), ...figures.map(figure)]),
  ),
});

/** @param {Figure} value */
function figure(value) {
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  if (typeof value === "number") return number(value, 2);
  return Array.isArray(value) ? value.join("\u00a0") : String(value ?? "–");
}
