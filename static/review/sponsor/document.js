// The sponsor's report as a document (survival/review/sponsor/report.py), for a screen or for paper.

/** @import {Slide} from "../../engine/game/debrief.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {Chapter, Document, Voices} from "../views.js" */
import { debriefs, ofTheWholeRoom } from "../../engine/game/debrief.js";
import { byPlace, lanes } from "../../engine/rounds/standings.js";
import { badge } from "../../rooms/tables/badges.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { date as dateText, say, t, tn } from "../../survival/text.js";
import { chart, finding } from "../../workshops/questions/results.js";
import { palette } from "./colours.js";
import { coverLogos } from "./logos.js";
import { basis, distinctQuestions, roundName, summary } from "./summary.js";

// With more tables than this, the standings alone tell of a round.
const MOST_TABLES_TOLD = 8;

/** @type {Chapter[]} */
const chapters = page.chapters;

/** @param {Document} whole @param {string} title @param {"h1" | "h2"} heading */
export function sponsorDocument(whole, title, heading) {
  const report = chosen(whole);
  const { choices, ideas, voices } = report;
  const has = (/** @type {string} */ key) => Boolean(choices.sections?.includes(key));
  const paragraphs = choices.commentary.split(/\n\s*\n/).filter((text) => text.trim());
  const voicesOf = (/** @type {boolean} */ commitment) =>
    voices.filter(({ question }) => question.commitment === commitment).map(quotes);
  return h(
    "article.document",
    { style: palette(choices.accent) },
    cover(report, title, heading),
    section(t("Summary"), summary(report, chapters), "one-page"),
    section(
      t("The facilitator’s view"),
      paragraphs.map((text) => h("p.passage", { dir: "auto" }, text)),
    ),
    section(
      t("What happened in each round"),
      has("rounds") ? chapters.map((each) => round(each, has)) : [],
    ),
    has("idea") &&
      ideas.map((idea) =>
        section(
          t("The idea behind {game}", { game: idea.title }),
          idea.paragraphs.map((text) => h("p", null, say(text))),
        ),
      ),
    section(t("How people voted"), distinctQuestions(report).map(asked)),
    section(t("In their own words"), voicesOf(false)),
    section(t("What people will do next"), voicesOf(true)),
  );
}

/** The editor has every section, and its preview must show no more than the link. @param {Document} whole @returns {Document} */
function chosen(whole) {
  const has = (/** @type {string} */ key) => whole.choices.sections?.includes(key);
  const voices = whole.voices.filter(({ question }) =>
    has(question.commitment ? "commitments" : "quotes"),
  );
  return {
    ...whole,
    questions: has("questions") ? whole.questions : [],
    voices: voices.filter((each) => each.quotes.length),
  };
}

/** @param {string} title @param {Child[]} body @param {string} [look] */
const section = (title, body, look) =>
  body.length > 0 && h("section", { class: look }, h("h2", null, title), body);

/** @param {Document} report @param {string} named The room's title, if any. @param {string} heading */
function cover(report, named, heading) {
  const { client, led_by } = report.choices;
  const title = h(heading, { class: "title", dir: "auto" }, named || t("Workshop report"));
  const date = dateText(page.date);
  return h(
    ".cover",
    null,
    coverLogos(report),
    h(".cover-band", null, title, named && h("p", null, t("Workshop report"))),
    h(
      "dl.cover-facts",
      null,
      [
        [t("Prepared for"), client],
        [t("Led by"), led_by],
        [t("Date"), date],
      ].map(
        ([label, text]) =>
          text && h("div", null, h("dt", null, label), h("dd", null, h("bdi", null, text))),
      ),
    ),
  );
}

/** @param {Child} picture @param {...Child} caption */
const figure = (picture, ...caption) =>
  h("figure.exhibit", null, h(".slide.stack", null, picture), h("figcaption", null, caption));

/** @param {Chapter} played @param {(key: string) => boolean} has */
function round(played, has) {
  const { debrief, standings, tables, game: name } = played;
  const account = (/** @type {unknown} */ own) =>
    (own ? debriefs[name].account(own) : []).join(" ");
  /** @type {(Slide)[]} */
  const offered = debrief ? debriefs[name].slides(debrief) : ofTheWholeRoom(played);
  const slides = offered.filter(({ topic }) => has(`${name}.${topic}`));
  return h(
    ".round",
    { id: `round-${played.number}` },
    h("h3", null, roundName(played)),
    h("p", null, say(played.headline), " ", account(debrief)),
    slides.map(({ title, headline, body, caption }) =>
      figure(body, h("strong", null, title, "."), " ", headline, " ", caption),
    ),
    standings?.method && [
      figure(
        lanes(byPlace(standings.rows)),
        h("strong", null, t("The tables"), "."),
        " ",
        say(standings.method),
      ),
      tables.length <= MOST_TABLES_TOLD &&
        tables.map((each) =>
          h("p", null, badge(each.table), " ", say(each.headline), " ", account(each.debrief)),
        ),
    ],
  );
}

/** @param {Document["questions"][0]} results */
const asked = (results) =>
  h(
    ".question",
    null,
    h("h3", { dir: "auto" }, results.question.text),
    figure(chart(results), h("strong", null, finding(results)), " ", basis(results)),
  );

/** @param {Voices} voices */
function quotes({ question, answers, quotes: all }) {
  const quote = (/** @type {Voices["quotes"][0]} */ { card: { text, who } }) =>
    h(
      "li",
      null,
      h("p.passage", { dir: "auto" }, text),
      who && page.with_names && h("p.quiet", null, h("bdi", null, who.name)),
    );
  return [
    h("h3", { dir: "auto" }, question.text),
    all.length < answers &&
      h(
        "p.quiet.selection",
        null,
        tn(
          "The facilitator chose {chosen} of {count} answer.",
          "The facilitator chose {chosen} of the {count} answers.",
          answers,
          { chosen: all.length },
        ),
      ),
    h("ul.plain", { class: question.commitment ? "commitments" : "quotes" }, all.map(quote)),
  ];
}
