// The facilitator's own words: a welcome, a slide, a break or the farewell.

/** @import {WordsView} from "../../rooms/views.js" */
import { connection } from "../../rooms/live.js";
import { h } from "../../survival/dom.js";
import { duration, say, t } from "../../survival/text.js";

/** @param {WordsView} words */
export function titleOf({ title, purpose }) {
  const usual = { welcome: t("Welcome"), slide: "", break: t("A break"), farewell: t("Thank you") };
  return title || usual[purpose];
}

/** @param {WordsView} words */
export function wordsBody({ text, until, outcome }) {
  const left = (until ?? 0) - connection.now();
  return [
    outcome && h("p.own-words", null, h("strong", null, say(outcome))),
    text && h("p.passage.own-words", { dir: "auto" }, text),
    until !== null &&
      (left > 0
        ? h(
            "p.clock.countdown",
            { role: "timer", "aria-label": t("Time left") },
            duration(left + 999),
          )
        : h("p.headline", null, h("strong", null, t("Time is up.")))),
  ];
}
