// The report (survival/review/report.py): each finished round's slides, one below the other.

/** @import {Slide} from "../engine/game/debrief.js" */
/** @import {TableView} from "../rooms/views.js" */
/** @import {Chapter, Named} from "./views.js" */
import { debriefs, ofTheWholeRoom } from "../engine/game/debrief.js";
import { slideHeading } from "../engine/rounds/slides.js";
import { byPlace, lanes } from "../engine/rounds/standings.js";
import { loadGames } from "../rooms/games.js";
import { badge, tableName } from "../rooms/tables/badges.js";
import { toggle } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { wideTable } from "../survival/html-tables.js";
import { page, show } from "../survival/screen.js";
import { duration, number, person, say, t } from "../survival/text.js";

/** @typedef {Named["results"][number][1][number]} Figure */

await loadGames("debrief", debriefs);

/** @type {Chapter[]} */
const chapters = page.chapters;
// Never remembered: the next time, this page may be on a shared screen.
const shown = { names: false, deeds: false };
/** The tables whose debriefs are open, by round and number. @type {Set<string>} */
const opened = new Set();
const nameless = withoutNames(chapters);

show(() =>
  chapters.length
    ? [overview(), (shown.names ? chapters : nameless).map(chapter)]
    : h("p.card", null, t("The report is ready when a round has ended.")),
);

/** @param {Chapter[]} named @returns {Chapter[]} */
function withoutNames(named) {
  return JSON.parse(JSON.stringify(named), (_, value) => {
    if (!value?.name) return value;
    if (value.seat) return { ...value, name: t("Player {number}", { number: value.seat }) };
    // A table is often named after someone, and without a name it is known by its number.
    return value.number ? { ...value, name: "" } : value;
  });
}

function overview() {
  const switches = [
    toggle(t("Show names"), shown.names, (names) => Object.assign(shown, { names })),
    toggle(t("Show who did what"), shown.deeds, (on) =>
      Object.assign(shown, { names: on, deeds: on }),
    ),
  ];
  return h(
    "section.card.stack.overview-table",
    null,
    h(
      ".row",
      null,
      h("h2.grow", null, t("Results")),
      h(".row.screen-only", null, switches),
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
  const { standings, tables } = round;
  return h(
    "section.stack.chapter",
    { id: `round-${round.number}`, key: round.number },
    h(
      "header.felt.row",
      null,
      h(".grow", null, h("h2", null, heading(round)), h("p", null, say(round.headline))),
      h(
        "a.button.screen-only",
        { href: `/rooms/${page.code}/replay/${round.number}/` },
        t("Replay this round"),
      ),
    ),
    standings?.method &&
      card(
        {
          title: t("The tables"),
          headline: firstPlace(round),
          body: [lanes(byPlace(standings.rows)), h("p", null, say(standings.method))],
        },
        "flows",
      ),
    ofTheWholeRoom(round).map((slide) => card(slide)),
    standings ? tables.map((table) => tableChapter(round, table)) : debrief(round, round),
  );
}

/** @param {Chapter} round */
function firstPlace({ first_place: phrase }) {
  if (!phrase) return undefined;
  const table = /** @type {TableView | undefined} */ (phrase.values.table);
  return say(table ? { ...phrase, values: { table: tableName(table) } } : phrase);
}

/** Drawn only once it is opened, because a round may have 250. @param {Chapter} round @param {Chapter["tables"][0]} part */
function tableChapter(round, part) {
  const key = `${round.number} ${part.table.number}`;
  const ontoggle = (/** @type {Event} */ { target }) =>
    opened[target instanceof HTMLDetailsElement && target.open ? "add" : "delete"](key);
  return h(
    "details.table-chapter",
    { key, ontoggle },
    h("summary", null, badge(part.table), " ", say(part.headline)),
    opened.has(key) && h(".stack", null, debrief(round, part)),
  );
}

/** @param {Chapter} round @param {Pick<Chapter, "debrief" | "named">} part The round, or one table of it. */
function debrief(round, part) {
  const [game, named] = [debriefs[round.game], shown.deeds ? part.named : null];
  const hasLesson = (/** @type {Chapter} */ { game: name, debrief: own, tables }) => {
    const explained = own ?? tables[0]?.debrief;
    return name === round.game && explained && game.slides(explained).some(({ lesson }) => lesson);
  };
  const first = chapters.find(hasLesson);
  const slides = part.debrief ? game.slides(named?.debrief ?? part.debrief) : [];
  return [
    !part.debrief &&
      h(
        ".notice.bad.row",
        null,
        h("p.grow", null, t("The debrief could not be prepared. The round itself is saved.")),
        h("button.screen-only", { onclick: () => location.reload() }, t("Try again")),
      ),
    slides
      .filter((slide) => !slide.lesson || round.number === first?.number)
      .filter((slide) => !(slide.wholeRoom && round.standings))
      .map((slide) => card(slide)),
    named && [results(named), ...game.appendix(named.debrief)].map((slide) => card(slide, "flows")),
  ];
}

/** @param {Slide} slide @param {string} [look] */
const card = (slide, look) =>
  h("section.card.slide.stack", { class: look }, h("h3", null, slideHeading(slide)), slide.body);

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
