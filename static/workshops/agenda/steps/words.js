// The steps that are a heading and some text.

/** @import {Step} from "./base.js" */
import { field, passageField } from "../../../survival/controls.js";
import { t } from "../../../survival/text.js";
import { stepKind } from "./base.js";

const inWords = {
  form: (/** @type {Step} */ step) => [
    field(t("Heading"), step, "title"),
    passageField(t("Text"), step, "text"),
  ],
  title: (/** @type {Step} */ { title, text }) => title || text?.split("\n")[0],
};

export const welcome = stepKind({ ...inWords, name: () => t("Welcome") });
export const slide = stepKind({ ...inWords, name: () => t("Slide") });
export const pause = stepKind({
  ...inWords,
  name: () => t("Break"),
  blank: () => ({ minutes: 10 }),
});
