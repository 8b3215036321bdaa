// What the teacher's and the pupil's pages share: they keep themselves fresh, and save by JSON.

import { h } from "../../survival/dom.js";
import { save } from "../../survival/saving.js";
import { page, redraw } from "../../survival/screen.js";

/** Why the latest call failed, if it did, and whether one is under way. */
export const call = { error: "", busy: false };
let saves = 0;

/** The answer becomes part of `page`. @param {string} path @param {object} data */
export async function send(path, data) {
  if (call.busy) return false;
  Object.assign(call, { busy: true, error: "" });
  const { error = "", ...answer } = await save(path, JSON.stringify(data));
  Object.assign(call, { busy: false, error });
  Object.assign(page, answer);
  saves += 1;
  return !error;
}

export const failure = () => call.error && h("p.notice.bad", { role: "alert" }, call.error);

/** @param {number} milliseconds */
export function keepFresh(milliseconds) {
  const look = async () => {
    if (document.hidden) return;
    const before = saves;
    const response = await fetch("?json").catch(() => null);
    const answer =
      response?.ok && !response.redirected && (await response.json().catch(() => null));
    // A save that overtook this has the newer answer.
    if (answer && before === saves) Object.assign(page, answer);
    page.stale = !answer;
    redraw();
  };
  setInterval(look, milliseconds);
  addEventListener("visibilitychange", look);
}

/** @param {string} moment */
export const dateText = (moment) =>
  new Date(moment).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
