// The report's appendix: every round, vote and written answer that was chosen.

/** @import {Slide} from "../../engine/game/debrief.js" */
/** @import {Chapter, Document, Voices} from "../views.js" */
import { debriefs, ofTheWholeRoom } from "../../engine/game/debrief.js";
import { byPlace, lanes } from "../../engine/rounds/standings.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { say, t, tn } from "../../survival/text.js";
import { chart, finding } from "../../workshops/questions/results.js";
import { furtherAnswers, writtenAnswers } from "../../workshops/themes/report.js";
import { figure, section } from "./sections.js";
import { roundName } from "./summary.js";

/** @param {Document} report @param {Chapter[]} chapters @param {Voices} [earlier] Its page came before. */
export function appendix(report, chapters, earlier) {
  const has = (/** @type {string} */ key) => Boolean(report.choices.sections?.includes(key));
  const written = (/** @type {boolean} */ commitment) =>
    report.voices
      .filter(({ question }) => question.commitment === commitment)
      .map((each) => [
        each !== earlier && writtenAnswers(each, page.with_names),
        furtherAnswers(each, page.with_names),
      ]);
  const sections = [
    section(t("What people will do next"), written(true)),
    section(t("In their own words"), written(false)),
    section(t("How people voted"), distinctQuestions(report).map(asked)),
    section(
      t("What happened in each round"),
      has("rounds") && chapters.map((each) => round(each, has, report.tables)),
    ),
    ...report.ideas.map((idea) =>
      section(
        t("The idea behind {game}", { game: idea.title }),
        has("idea") && idea.paragraphs.map((text) => h("p", null, say(text))),
      ),
    ),
  ];
  return sections.some(Boolean) && h(".appendix", null, h("h2", null, t("Appendix")), sections);
}

/** @param {Chapter} played @param {(key: string) => boolean} has @param {Document["tables"]} tables */
function round(played, has, tables) {
  const { debrief, standings, game: name } = played;
  /** @type {(Slide)[]} */
  const offered = debrief ? debriefs[name].slides(debrief) : ofTheWholeRoom(played);
  const slides = offered.filter(({ topic }) => has(`${name}.${topic}`));
  const account = debrief ? debriefs[name].account(debrief) : [];
  return h(
    ".round",
    { id: `round-${played.number}` },
    h("h3", null, roundName(played)),
    h("p", null, say(played.headline), " ", account.join(" ")),
    slides.map(({ title, headline, body, caption }) =>
      figure(body, h("strong", null, title, "."), " ", headline, " ", caption),
    ),
    standings?.method &&
      !tables?.rounds.includes(played.number) &&
      figure(
        lanes(byPlace(standings.rows)),
        h("strong", null, t("The tables"), "."),
        " ",
        say(standings.method),
      ),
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

/** How many people a finding rests on. @param {Document["questions"][0]} results */
const basis = (results) =>
  results.before
    ? tn(
        "{count} person answered the first time, and {second} the second time.",
        "{count} people answered the first time, and {second} the second time.",
        results.before.count,
        { second: results.overall.count },
      )
    : tn(
        "{count} person out of {people} answered.",
        "{count} people out of {people} answered.",
        results.overall.count,
        { people: results.people },
      );

/** The questions worth showing. A scale that was asked again is shown once, as its shift. @param {Document} report */
const distinctQuestions = ({ questions }) =>
  questions.filter(
    ({ question, before }) =>
      before || !questions.some((later) => later.before && later.question.text === question.text),
  );
