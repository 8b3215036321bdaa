// What the teacher's and the pupil's pages share: they keep themselves fresh, and save by JSON.

/** @import {Answer} from "../../survival/saving.js" */
import { h } from "../../survival/dom.js";
import { save } from "../../survival/saving.js";
import { page, redraw } from "../../survival/screen.js";
import { date, t } from "../../survival/text.js";

/** Why the latest call failed, if it did, and whether one is under way. */
export const call = { error: "", busy: false };
let saves = 0;

/**
 * The answer also becomes part of `page`. While another call is under way, nothing is sent.
 * @param {string} path @param {object} data @param {() => boolean} stillWanted
 * @returns {Promise<Answer>}
 */
export async function send(path, data, stillWanted = () => true) {
  if (call.busy) return { error: t("Sending…"), retry: true };
  Object.assign(call, { busy: true, error: "" });
  redraw();
  const answer = await save(path, JSON.stringify(data));
  call.busy = false;
  if (stillWanted() && answer.error) call.error = answer.error;
  else if (stillWanted()) adopt(answer);
  // A refusal may bring a notice that this page has not shown yet.
  if (answer.error && answer.practice) page.practice = answer.practice;
  redraw();
  return answer;
}

/** @param {object} answer To a save. */
export function adopt(answer) {
  Object.assign(page, answer);
  saves += 1;
}

export const failure = () => call.error && h("p.notice.bad", { role: "alert" }, call.error);

/**
 * @param {number} milliseconds @param {() => string} key A pupil's, if they have one.
 * @param {() => boolean} paused
 * @returns {() => Promise<void>} Looks at once.
 */
export function keepFresh(milliseconds, key = () => "", paused = () => false) {
  const look = async () => {
    if (document.hidden || paused()) return;
    const [before, shown] = [saves, key()];
    const response = await fetch("?json", { headers: { "Pupil-Key": shown } }).catch(() => null);
    const answer =
      response?.ok && !response.redirected && (await response.json().catch(() => null));
    // A save that overtook this has the newer answer, and a pupil who has left must not come back.
    if (answer && before === saves && shown === key()) Object.assign(page, answer);
    page.stale = !answer;
    page.signedOut = Boolean(response?.redirected);
    redraw();
  };
  setInterval(look, milliseconds);
  addEventListener("visibilitychange", look);
  return look;
}

/** @param {string} moment */
export const dateText = (moment) => date(moment, { dateStyle: "medium", timeStyle: "short" });
