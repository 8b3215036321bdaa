// What the guide says now. The server alone knows the script, so this keeps asking it.

import { page, redraw } from "../survival/screen.js";
import { t } from "../survival/text.js";

/**
 * As `GuideView` in survival/rehearsal/guided/views.py.
 * @typedef {{press: string, label: string, primary: boolean}} Button
 * @typedef {{what: string, trade_off: string, taken: boolean}} Choice
 * @typedef {{happened: string[], did: string[], choices: Choice[], help: string}} Review
 * @typedef {object} Guide
 * @property {number} at
 * @property {{title: string, says: string | null, buttons: Button[], review: Review | null}} advice
 * @property {boolean} finished
 * @property {{press: string, label: string, done: boolean, current: boolean}[]} menu
 * @property {string | null} projector
 * @property {{label: string, address: string | null, to_scan: string | null}} phone
 * @property {string | null} warning
 * @property {string | null} refusal
 */

const EVERY = 1000;
const [ASKING, PRESSING] = [8000, 60000];

export const asked = {
  /** @type {Guide | null} */ guide: null,
  /** The button that awaits its answer. */ pressed: "",
  /** Why the latest press did nothing. */ refusal: "",
  unreachable: false,
};

let presses = 0;

export async function keepAsking() {
  const before = presses;
  if (!(asked.pressed || (document.hidden && asked.guide))) {
    const guide = await answer(page.rehearsal_guide, {}, ASKING);
    // An answer from before a press would take the guide back.
    if (before === presses) take(guide);
  }
  setTimeout(keepAsking, EVERY);
}

/** @param {string} button */
export async function press(button) {
  if (asked.pressed || !asked.guide) return;
  presses += 1;
  Object.assign(asked, { pressed: button, refusal: "" });
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value") ?? "";
  const fields = { press: button, at: String(asked.guide.at), csrfmiddlewaretoken: token };
  const body = new URLSearchParams(fields);
  const guide = await answer(page.rehearsal_press, { method: "POST", body }, PRESSING);
  take(guide);
  asked.pressed = "";
  asked.refusal = guide ? (guide.refusal ?? "") : t("That did not get through. Try again.");
}

/** @param {Guide | null} guide */
function take(guide) {
  if (guide && guide.at !== asked.guide?.at) asked.refusal = "";
  Object.assign(asked, { guide: guide ?? asked.guide, unreachable: !guide });
  redraw();
}

/** @param {string} path @param {RequestInit} options @param {number} patience @returns {Promise<Guide | null>} */
async function answer(path, options, patience) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), patience);
  const response = await fetch(path, { ...options, signal: deadline.signal }).catch(() => null);
  const guide = response?.ok ? await response.json().catch(() => null) : null;
  clearTimeout(timer);
  // After a sign-out or a deletion, the page's own address says what is wrong.
  if (response?.redirected || [403, 404, 409].includes(response?.status ?? 0)) location.reload();
  return guide;
}
