// Some of a debrief's slides, from those that the server offers.

/** @import {Step} from "./base.js" */
import { toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";
import { adviceOn } from "../advice.js";
import { stepKind } from "./base.js";

export const debrief = stepKind({
  name: () => t("Debrief"),
  form,
  blank: () => ({ slides: [], minutes: 5 }),
});

/** @param {Step & {slides: string[], reveal?: boolean}} step */
function form(step) {
  const advice = adviceOn(step);
  if (!advice) return h("p.quiet", null, t("Working it out…"));
  const offered = advice.slides;
  // A step that has been moved behind another game may still have slides of the first.
  const stray = step.slides.filter((topic) => !offered.some(([key]) => key === topic));
  /** @param {string} topic @param {boolean} on */
  const tick = (topic, on) => {
    const others = step.slides.filter((each) => each !== topic && !stray.includes(each));
    step.slides = on ? [...others, topic] : others;
  };
  return [
    h(
      "p.quiet",
      null,
      t(
        "The slides are shown in the order in which you tick them. Any that does not apply on the day is passed over.",
      ),
    ),
    h(
      ".columns.slide-choices",
      null,
      offered.map(([topic, title]) => {
        const place = step.slides.indexOf(topic) + 1;
        return toggle([title, place > 0 && [" ", h("span.tag", null, place)]], place > 0, (on) =>
          tick(topic, on),
        );
      }),
    ),
    advice.offers_reveal &&
      toggle(t("Reveal the answer that was held back"), Boolean(step.reveal), (reveal) =>
        Object.assign(step, { reveal }),
      ),
  ];
}
