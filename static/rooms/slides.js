// The slides that every game's debrief has.

/** @import {Phrase} from "../survival/text.js" */
/** @import {Slide} from "./types.js" */
import { h } from "../survival/dom.js";
import { duration, say, t } from "../survival/text.js";

/** @typedef {import("./views.js").Intervention & {kind?: string, praise?: Phrase | null}} Point */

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
        h("p", null, h("strong", null, say(label)), praise && h("span", null, say(praise))),
      ),
    ),
  );

/** @param {Point[]} interventions @returns {Slide | false} */
export const interventionsSlide = (interventions) =>
  interventions.length > 0 && { title: t("Interventions"), body: timeline(interventions) };

/** @param {string[]} questions @returns {Slide} */
export function questionsSlide(questions) {
  const items = questions.map((question) => h("li", null, question));
  const body = h("ol.stack.questions", null, items);
  return { topic: "questions", title: t("To talk about"), body, questions };
}

/**
 * Which of a debrief's slides the room is at, or -1.
 * @param {{slide: number | null, slide_topic: string | null}} room @param {Slide[]} slides
 */
export function placeIn({ slide, slide_topic }, slides) {
  if (slide_topic) return slides.findIndex(({ topic }) => topic === slide_topic);
  return slide === null ? -1 : Math.min(slide, slides.length - 1);
}
