// The field for a round's length, for any game's set-up form.

import { inputOf } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";

/** @type {{text: string, seconds: number | null}} */
const typed = { text: "", seconds: null };

/** Minutes as people type them: "15", "1.5", "1,5" or "1:30". @param {string} text */
function secondsIn(text) {
  const parts = text.match(/^\s*(\d*[.,]?\d*)(?::(\d\d))?\s*(?:m|min)?\s*$/i);
  if (!parts) return 0;
  if (!parts[1] && !parts[2]) return null;
  return Math.round(Number(parts[1].replace(",", ".")) * 60 + Number(parts[2] ?? 0)) || 0;
}

/** @param {{seconds: number | null}} plan */
export function timeLimit(plan) {
  if (plan.seconds !== typed.seconds) {
    typed.seconds = plan.seconds;
    typed.text = plan.seconds === null ? "" : String(Math.round(plan.seconds / 0.6) / 100);
  }
  const oninput = (/** @type {Event} */ event) => {
    typed.text = inputOf(event).value;
    plan.seconds = typed.seconds = secondsIn(typed.text);
  };
  return h(
    "label.field",
    null,
    h("span", null, t("Minutes")),
    h("input", { inputmode: "decimal", placeholder: t("untimed"), value: typed.text, oninput }),
  );
}
