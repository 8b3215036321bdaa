// Who went without a domino for the group, and what became of the promises (bank/debrief/trust/).

/** @import {Slide} from "../../engine/game/debrief.js" */
/** @import {Who} from "../../survival/text.js" */
/** @import {Report, Tally, TrustSlide, Wait} from "../views.js" */
import { slideTable } from "../../engine/rounds/slides.js";
import { h } from "../../survival/dom.js";
import { duration, person, say, t } from "../../survival/text.js";
import { piece, pile } from "../pieces.js";

// More bars than this leave no room for a time and a domino beside each.
const LABELLED = 6;
const DOMINOES_DRAWN = 12;

/** @param {Report} report */
export function trust({ trust_slide: slide, trust: { handed_back } }) {
  const { bars, endings, promises, fates, caution, question } = slide;
  const waited = endings.length > 0 && key(endings);
  const promised = promises && h(".fates", null, h("strong", null, say(promises)), key(fates));
  return [
    (waited || promised) &&
      h(".trust", null, bars.length > 0 && waits(slide), h(".stack", null, waited, promised)),
    caution && [
      handed_back > 0 && h(".handed-back", null, pile({ domino: handed_back }, DOMINOES_DRAWN)),
      h("p", null, say(caution)),
    ],
    h("p.trust-question", null, say(question)),
  ];
}

/** @param {Report} report @returns {Partial<Slide>} */
export const besideTrust = ({ trust_slide: { question, own_table }, room_trust }) => ({
  wholeRoom: room_trust !== null,
  ownTable: own_table?.map(say).join(" "),
  questions: [say(question)],
});

/** @param {Tally[]} tallies */
const key = (tallies) =>
  h(
    "ul.plain",
    null,
    tallies.map(({ mark, words }) => h("li", null, h("span.fate", { class: mark }), say(words))),
  );

/** @param {TrustSlide} slide */
function waits({ bars, sampled, how_long }) {
  const longest = Math.max(1, ...bars.map(({ length }) => length));
  const labelled = bars.length <= LABELLED;
  const bar = (/** @type {Wait} */ { length, ending }) =>
    h(
      ".wait",
      null,
      h("span.fate", { class: ending, style: { "--share": String(length / longest) } }),
      labelled && [h("strong", null, duration(length)), ending === "got_back" && piece("domino")],
    );
  return h(
    ".waits",
    { class: labelled && "labelled" },
    h(
      "p",
      null,
      sampled
        ? t("Each bar is one person’s time without a domino. Only a sample is drawn.")
        : t("Each bar is one person’s time without a domino."),
    ),
    h(".wait-bars", { "aria-hidden": true }, bars.map(bar)),
    !labelled &&
      h(
        ".row.spread",
        { "aria-hidden": true },
        [0, longest].map((time) => h("span", null, duration(time))),
      ),
    how_long && h("p", null, say(how_long)),
  );
}

/** For the facilitator's report. @param {[Who, Wait][]} people @returns {Slide} */
export function whoWentWithout(people) {
  const title = t("Who went without for the group");
  const rows = people.map(([who, { length, ending }]) => [
    person(who),
    duration(length),
    ending === "got_back" ? t("yes") : t("no"),
  ]);
  const headings = [t("Player"), t("Time without a domino"), t("Got one back")];
  return { title, body: slideTable(title, headings, rows) };
}
