// What the server says of each step (survival/workshops/agenda/advice.py). It alone knows an agenda's rules.

/** @import {Plan} from "../../engine/game/plans.js" */
/** @import {Step} from "./steps/base.js" */
import { announce } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { save } from "../../survival/saving.js";
import { redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

/**
 * @typedef {{follows: Record<string, unknown>, warning: string | null, game: string | null,
 *   slides: [string, string][], offers_reveal: boolean}} Advice
 * @typedef {() => {steps: Step[], data: {remote?: boolean, steps: object[]}}} Reading
 */

const TYPING_PAUSE = 200;
const RETRY = 2000;

/** @type {WeakMap<Step, Advice>} */
const advice = new WeakMap();
/** The game that a round had when the steps around it last fitted it. @type {Map<Step, string>} */
const gamesBefore = new Map();
/** The steps that have followed a change, until they are opened. @type {WeakSet<Step>} */
export const followed = new WeakSet();
/** @type {{answered: string, about: Step[], asking: Promise<void> | null, timer: number, failure: string}} */
const state = { answered: "", about: [], asking: null, timer: 0, failure: "" };

/** @param {Step} step */
export const adviceOn = (step) => advice.get(step);

/** @param {Step & Plan} round */
export function noteGameChange(round) {
  if (!gamesBefore.has(round)) gamesBefore.set(round, round.game);
}

export const adviceNotice = () => state.failure && h("p.notice", { role: "status" }, state.failure);

/** @param {Reading} read */
function question(read) {
  const { steps, data } = read();
  const before = steps.map((step, index) => [index, gamesBefore.get(step)]);
  const games_before = Object.fromEntries(before);
  return JSON.stringify({ remote: Boolean(data.remote), steps: data.steps, games_before });
}

/** Steps that are loaded again are new objects, however alike. @param {Reading} read */
const isCurrent = (read) =>
  question(read) === state.answered && read().steps.every((step, at) => step === state.about[at]);

/** Call it after every redraw. @param {Reading} read */
export function keepAdvised(read) {
  if (state.timer || state.asking || isCurrent(read)) return;
  const pause = state.failure ? RETRY : state.answered ? TYPING_PAUSE : 0;
  state.timer = setTimeout(() => advised(read), pause);
}

/** Waits until the steps have followed the latest change, or the server has failed. @param {Reading} read */
export async function advised(read) {
  clearTimeout(state.timer);
  state.timer = 0;
  while (!isCurrent(read)) {
    state.asking ??= ask(read).finally(() => {
      state.asking = null;
      redraw();
    });
    await state.asking;
    if (state.failure) return;
  }
}

/** @param {Reading} read */
async function ask(read) {
  const [asked, steps] = [question(read), [...read().steps]];
  const answer = await save("/agendas/advice/", asked);
  const unreachable = t("The steps have not been checked, because the server cannot be reached.");
  state.failure = answer.unanswered ? unreachable : (answer.error ?? "");
  // An answer about an earlier draft must not overwrite what has been typed since.
  if (state.failure || question(read) !== asked) return;
  /** @type {number[]} */
  const changed = [];
  steps.forEach((step, index) => {
    const { follows } = answer.steps[index];
    advice.set(step, answer.steps[index]);
    gamesBefore.delete(step);
    if (!Object.keys(follows).length) return;
    Object.assign(step, follows);
    followed.add(step);
    changed.push(index + 1);
  });
  Object.assign(state, { answered: question(read), about: steps });
  if (changed.length)
    announce(t("These steps were changed to fit: {steps}.", { steps: changed.join(", ") }));
}
