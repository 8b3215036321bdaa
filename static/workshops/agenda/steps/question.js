// A question for the phones.

/** @import {Question} from "../../questions/form.js" */
/** @import {Step} from "./base.js" */
import { games } from "../../../engine/game/dashboard.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";
import { breakdownChoice, canBeShownApart, questionForm, wordingOf } from "../../questions/form.js";
import { stepKind } from "./base.js";

/** @typedef {Step & {question: Question}} QuestionStep */

export const question = stepKind({
  name: () => t("Question"),
  form: (/** @type {QuestionStep} */ step) => [
    questionForm(step.question, games),
    canBeShownApart(step.question) &&
      h(
        "details",
        null,
        h("summary", null, t("If the room has both tables and groups")),
        h(".stack", null, breakdownChoice(step.question)),
      ),
  ],
  blank: () => ({ question: { kind: "text", text: "" } }),
  title: (step) => step.question.text,
  saved: (step) => ({ ...step, question: wordingOf(step.question) }),
});
