// The slide that the room is looking at, for the wall, the dashboard and a remote player's device.

/** @import {ComparisonView, LargeView, RecallView, Results, WordsView} from "../../rooms/views.js" */
/** @import {Child} from "../../survival/dom.js" */
import { debriefs } from "../../engine/game/debrief.js";
import { placeIn, slideHeading } from "../../engine/rounds/slides.js";
import { connection } from "../../rooms/live.js";
import { badge } from "../../rooms/tables/badges.js";
import { bars } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { percent, rounded, say, t, tn } from "../../survival/text.js";
import { answerCount, finding, resultsPicture } from "../questions/results.js";
import { titleOf, wordsBody } from "./words.js";

/**
 * @typedef {{key: string, title: Child, headline?: string, body: Child, corner?: Child,
 *   look?: string, questions?: string[], film?: (showing: string, age: number) => Child}} Shown
 */

// A question of up to this many characters has room to be as large as a headline.
const SHORT = 80;

/**
 * All that can lie over the game. Each gives a way to draw it, if it is there.
 * @type {((room: LargeView) => (() => Shown) | null)[]}
 */
const OVERLAYS = [
  ({ results }) => results && (() => answers(results)),
  ({ words, seats }) => words && (() => ownWords(words, seats > 0)),
  ({ comparison }) => comparison && (() => earlierGroups(comparison)),
  ({ recalled }) => recalled && (() => earlierRound(recalled)),
];

/** @param {LargeView} room */
const overlayOf = (room) => OVERLAYS.map((overlay) => overlay(room)).find(Boolean);

/** Whether a question or a slide lies over the game. @param {LargeView} room */
export const hasOverlay = (room) => Boolean(overlayOf(room));

/** @param {LargeView} room @returns {Shown | null} */
export function onShow(room) {
  const draw = overlayOf(room);
  if (draw) return draw();
  const slides = slidesOf(room);
  const index = placeIn(room, slides);
  if (index < 0) return null;
  const table =
    room.slide_table && badge({ number: room.slide_table, name: room.slide_table_name });
  const whose = table && !slides[index].wholeRoom && [table, " "];
  // An agenda shows only some of the slides, so a count would mislead.
  const corner =
    !room.slide_topic && h("span.slide-count", { dir: "ltr" }, `${index + 1} / ${slides.length}`);
  const { title, body, ownTable } = slides[index];
  const share = ownTable && table && h("p", null, table, " ", ownTable);
  const key = `slide ${index}`;
  return { ...slides[index], key, title: [whose, title], body: [body, share], corner };
}

const wallsDebrief = () => (connection.seat ? connection.debrief?.wall : connection.debrief);

/** Those of the debrief that the wall has, or none. @param {LargeView} room */
export function slidesOf({ round, briefing, slide_table }) {
  const debrief = wallsDebrief();
  const ready = debrief?.round === round?.number && (debrief?.table ?? null) === slide_table;
  return round && !briefing && ready && debrief?.view
    ? debriefs[round.game].slides(debrief.view)
    : [];
}

/** A slide as the room watches it. @param {Shown} shown @param {LargeView} room @returns {Shown} */
export function playing(shown, room) {
  if (!shown.film) return shown;
  // An agenda can reach a film while its debrief is still being prepared.
  const began = Math.max(room.slide_at, wallsDebrief()?.at ?? 0);
  return { ...shown, body: shown.film(String(room.slide_seq), connection.now() - began) };
}

/** @param {Shown} shown */
export const slideCard = ({ key, title, headline, body, corner, look }) =>
  h(
    "section.card.slide.stack",
    { key, class: look },
    h(
      ".row.spread.slide-heading",
      null,
      title && h("h2.wraps", { dir: "auto" }, slideHeading({ title, headline })),
      corner,
    ),
    body,
  );

/** @param {Results} results @returns {Shown} */
function answers(results) {
  const { question, page, pages } = results;
  const paging = pages > 1 && t("Page {page} of {pages}", { page: page + 1, pages });
  return {
    key: `question ${question.id}`,
    title: h("span", { class: question.text.length <= SHORT && "short-question" }, question.text),
    corner: h("span.answer-count", null, answerCount(results), paging && [" · ", paging]),
    body: [
      resultsPicture(results),
      !(results.by_table || results.by_group) &&
        finding(results) &&
        h("p.finding", null, finding(results)),
    ],
  };
}

/** @param {WordsView} words @param {boolean} phones @returns {Shown} */
function ownWords(words, phones) {
  const keep =
    phones &&
    words.purpose === "farewell" &&
    h("p.own-words", null, t("Your phone has a page for you to keep. Save it before you leave."));
  return {
    key: `words ${words.seq}`,
    title: titleOf(words),
    body: [wordsBody(words), keep],
    look: "worded",
  };
}

/** @param {RecallView} recalled @returns {Shown} */
function earlierRound({ round: number, game, outcome }) {
  return {
    key: "recalled",
    title: t("Round {number}: {game}", { number, game }),
    headline: outcome ? say(outcome) : t("The round is over."),
    body: null,
    look: "worded",
  };
}

/** @param {ComparisonView} comparison @returns {Shown} */
function earlierGroups({ meaning, higher_is_better, ours, others }) {
  const rows = [ours, ...others].map((value, index) => ({
    label: index ? t("An earlier room") : h("strong", null, t("This room")),
    value,
    text: percent(value / 100),
    look: index ? "ideal" : "main",
  }));
  rows.sort((a, b) => (higher_is_better ? b.value - a.value : a.value - b.value));
  // By the figures as they are shown, so that two bars that read the same count as level.
  const lead = (/** @type {number} */ theirs) =>
    (rounded(ours) - rounded(theirs)) * (higher_is_better ? 1 : -1);
  return {
    key: "comparison",
    title: t("This room and earlier rooms"),
    headline: against(others.map(lead)),
    body: [
      h(
        "p",
        null,
        say(meaning),
        ". ",
        higher_is_better ? t("More is better.") : t("Less is better."),
      ),
      h(".answer-bars", null, bars(rows)),
      h(
        "p",
        null,
        t(
          "These rooms were of a similar size, had the same set-up, and had played as often before.",
        ),
      ),
    ],
  };
}

/** @param {number[]} leads How far this room is ahead of each earlier one. */
function against(leads) {
  const count = leads.filter((lead) => lead < 0).length;
  if (count)
    return tn(
      "{count} earlier room did better than this one.",
      "{count} earlier rooms did better than this one.",
      count,
    );
  return leads.includes(0)
    ? t("No earlier room shown here did better than this one.")
    : t("This room did better than every earlier room shown here.");
}
