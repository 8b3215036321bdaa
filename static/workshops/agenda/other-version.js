// What "Take the other" would do to an agenda's steps, in words.

/** @import {Step} from "./steps/base.js" */
import { same } from "../../survival/merging.js";
import { t } from "../../survival/text.js";
import { kindName } from "./steps/kinds.js";

/** @param {Step} step */
const nameOf = (step) => step.title || step.question?.text || kindName(step);

/** @param {Step} step */
function settingsOf({ title, text, notes, minutes, question, ...settings }) {
  const { kind, named, commitment, predicts } = question ?? {};
  return Object.entries({ ...settings, kind, named, commitment, predicts })
    .filter(([, value]) => value)
    .sort();
}

/** @param {Step[]} theirs @param {Step[]} mine Both with all the changes that do not clash. */
export function stepsInWords(theirs, mine) {
  const only = (/** @type {Step[]} */ these, /** @type {Step[]} */ others) =>
    these.filter((step) => !others.some((other) => same(step, other)));
  const [changed, replaced] = [only(theirs, mine), only(mine, theirs)];
  const lines = changed.map((step) => {
    const { text, notes, minutes, question: { choices = [], low, high } = {} } = step;
    const length = t("{kind}, {minutes} min", { kind: kindName(step), minutes });
    const reset = !replaced.some((own) => same(settingsOf(own), settingsOf(step)));
    const parts = [step.title, step.question?.text, length, text, ...choices, low, high, notes];
    const reason = [...parts, reset && replaced.length && t("Its settings differ from yours.")];
    return t("Step {number}: {reason}", {
      number: theirs.indexOf(step) + 1,
      reason: reason.filter(Boolean).join(" · "),
    });
  });
  const rest = (/** @type {Step[]} */ steps, /** @type {Step[]} */ without) =>
    steps.map((step) => (without.includes(step) ? null : step));
  if (!same(rest(theirs, changed), rest(mine, replaced)))
    lines.push(theirs.map((step, at) => `${at + 1}. ${nameOf(step)}`).join(" · "));
  return lines.join("\n");
}
