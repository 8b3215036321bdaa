// Every kind of step, in the order of the editor's buttons, and the fields that they all have.

/** @import {Reader} from "../../../survival/typed.js" */
/** @import {Step, StepKind} from "./base.js" */
import { passageField } from "../../../survival/controls.js";
import { page } from "../../../survival/screen.js";
import { t } from "../../../survival/text.js";
import { problemNotice, secondsIn, typedField } from "../../../survival/typed.js";
import { debrief } from "./debrief.js";
import { question } from "./question.js";
import { round } from "./round.js";
import { rules } from "./rules.js";
import { pause, slide, welcome } from "./words.js";

/** By the name in an agenda's file. @type {Record<string, Required<StepKind>>} */
export const KINDS = { welcome, rules, round, debrief, question, slide, break: pause };

/** @param {string} kind @param {Step[]} before @returns {Step} */
export const newStep = (kind, before) => ({ step: kind, minutes: 3, ...KINDS[kind].blank(before) });

/** What is saved of a step, without what its form keeps for itself. @param {Step} step */
export const dataOf = ({ typed, ...step }) => KINDS[step.step].saved(step);

/** @param {Step} step */
export const kindName = ({ step }) => KINDS[step].name();

/** @param {Step} step */
export const titleOf = (step) => KINDS[step.step].title(step) || kindName(step);

/** @type {Reader<number>} */
const minutes = {
  read(text) {
    const most = page.longest_step;
    const value = secondsIn(text, 60) / 60;
    return Number.isInteger(value) && value <= most
      ? { value }
      : { problem: t("Type a whole number of minutes, up to {most}.", { most }) };
  },
  write: String,
};

/** @param {Step} step */
export function stepForm(step) {
  const { form, showsProblems } = KINDS[step.step];
  return [
    form(step),
    typedField(t("Minutes in the agenda"), step, step, "minutes", minutes, {
      inputmode: "numeric",
    }),
    !showsProblems && problemNotice(step),
    passageField(t("What to say. Only facilitators see this."), step, "notes", { rows: 5 }),
  ];
}
