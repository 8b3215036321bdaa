// The sponsor's report as a document (survival/review/sponsor/report.py), for a screen or for paper.

/** @import {Chapter, Document} from "../views.js" */
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { date as dateText, say, t } from "../../survival/text.js";
import { writtenAnswers } from "../../workshops/themes/report.js";
import { appendix } from "./appendix.js";
import { palette } from "./colours.js";
import { finding } from "./findings/drawing.js";
import { coverLogos } from "./logos.js";
import { recommendations } from "./recommendations.js";
import { section } from "./sections.js";
import { summary, tables } from "./summary.js";

/** @type {Chapter[]} */
const chapters = page.chapters;

/** @param {Document} whole @param {string} title @param {"h1" | "h2"} heading */
export function sponsorDocument(whole, title, heading) {
  const report = chosen(whole);
  // Themes are what the facilitator made of the answers, so one page of them is no appendix.
  const themed = report.voices.find(({ themes }) => themes.length);
  // The findings mean little to a reader who does not know the games.
  const premises = report.ideas.map(({ premise }) => premise && h("p.premise", null, say(premise)));
  return h(
    "article.document",
    { style: palette(report.choices.accent) },
    cover(report, title, heading),
    section(
      t("Findings"),
      report.findings.length > 0 && [
        premises,
        h("ol.plain.findings", null, report.findings.map(finding)),
      ],
      "page-one",
    ),
    section(t("Recommendations"), recommendations(report.recommendations), "page-one"),
    section(
      t("The workshop"),
      [summary(report, chapters), !report.findings.length && premises],
      "workshop",
    ),
    section(t("The tables"), report.tables && tables(report.tables)),
    section(t("In their own words"), themed && writtenAnswers(themed, page.with_names), "whole"),
    appendix(report, chapters, themed),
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
    tables: has("rounds") ? whole.tables : null,
    voices: voices.filter((each) => each.quotes.length || each.themes.length),
  };
}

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
