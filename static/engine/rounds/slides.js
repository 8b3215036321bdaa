// The slides that every game's debrief has, and the parts that slides are made of.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Phrase} from "../../survival/text.js" */
/** @import {Slide} from "../game/debrief.js" */
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/html-tables.js";
import { duration, say, t } from "../../survival/text.js";

/** @typedef {Slide & {headline: string}} Headlined Its headline is its finding, in a sentence. */

/** @typedef {import("../../rooms/views.js").Intervention & {kind?: string, praise?: Phrase | null}} Point */

/**
 * What goes in a slide's heading. A slide with no headline has only its title.
 * @param {{title: Child, headline?: string}} slide
 */
export const slideHeading = ({ title, headline }) =>
  headline
    ? [h("span.eyebrow", null, title), " ", h("span.slide-headline", null, headline)]
    : title;

/**
 * A table whose rows become lists on a narrow screen, with the heading beside each figure.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows @param {string} [look]
 */
export const slideTable = (label, headings, rows, look = "") =>
  wideTable(
    label,
    headings,
    rows.map((row) =>
      row.map((cell, at) => cell !== "" && h(".cell", { "data-heading": headings[at] }, cell)),
    ),
    `slide-table ${look}`,
  );

/** A point with no kind is an intervention. @param {Point[]} points */
export const timeline = (points) =>
  h(
    "ol.plain.timeline",
    null,
    points.map(({ elapsed, kind = "intervention", label, praise }) =>
      h(
        "li",
        { class: kind },
        h("span.clock", null, duration(elapsed)),
        h("p", null, h("strong", null, say(label)), praise && [" ", say(praise)]),
      ),
    ),
  );

/** @param {Point[]} interventions @returns {Slide | false} */
export const interventionsSlide = (interventions) =>
  interventions.length > 0 && {
    title: t("What the facilitator did"),
    body: timeline(interventions),
  };

/** @param {string[]} questions @returns {Headlined} */
export function questionsSlide(questions) {
  const items = questions.map((question) => h("li", null, question));
  const body = h("ol.stack.questions", null, items);
  const headline = t("What can we learn from this round?");
  return { topic: "questions", title: t("To talk about"), headline, body, questions };
}

/**
 * Which of a debrief's slides the room is at, or -1.
 * @param {{slide: number | null, slide_topic: string | null}} room @param {Slide[]} slides
 */
export function placeIn({ slide, slide_topic }, slides) {
  if (slide_topic) return slides.findIndex(({ topic }) => topic === slide_topic);
  return slide === null ? -1 : Math.min(slide, slides.length - 1);
}

/**
 * Whether going on leads to slides that would spoil another round. Among them there is no more to say,
 * but for the first slide, which at tables only may have given something away.
 * @param {string[]} spoilers Their topics. @param {Slide[]} slides @param {number | null} index The one on show.
 */
export function spoilsNext(spoilers, slides, index) {
  const spoils = (/** @type {number} */ at) => spoilers.includes(slides[at]?.topic ?? "");
  return spoils((index ?? -1) + 1) && !(index && spoils(index));
}
