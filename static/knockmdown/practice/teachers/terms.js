// The part of a practice link's form that can still be changed later, and where the link works.

/** @import {Form} from "../../../survival/typed.js" */
import { field, menu, passageField, toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t } from "../../../survival/text.js";
import { typedField, wholeNumber } from "../../../survival/typed.js";

const MOST_TRIES = 50;
const LONGEST_NOTICE = 2000;
const TRIES_BEFORE_THE_BEST = 3;

/** `day` is as a date field has it. @typedef {{title: string, day: string, tries_allowed: number, showing: string, notice: string, must_agree: boolean} & Form} Terms */

/** @returns {Terms} */
export const blankTerms = () => ({
  title: "",
  day: "",
  tries_allowed: 10,
  showing: "later",
  notice: "",
  must_agree: false,
});

/** The fields that are given, as the form has them. @param {{due?: string | null}} fields */
export function termsOf({ due, ...others }) {
  if (due === undefined) return others;
  const local = due && new Date(Date.parse(due) - new Date(due).getTimezoneOffset() * 60000);
  return { ...others, day: local ? local.toISOString().slice(0, 10) : "" };
}

/** A due date runs to the end of that day, where the teacher is. @param {Terms} terms */
export const dataOf = ({ title, day, tries_allowed, showing, notice, must_agree }) => ({
  title,
  due: day ? new Date(`${day}T23:59:59`).toJSON() : null,
  tries_allowed,
  showing,
  notice,
  must_agree,
});

/** @param {Terms} terms @returns {Record<string, string>} */
export const showings = (terms) => ({
  later: t("Not until I say so"),
  after_tries:
    terms.tries_allowed < TRIES_BEFORE_THE_BEST
      ? t("After their last try")
      : t("After their third try"),
  when_due: t("After the due date"),
  now: t("Now"),
});

/** @param {Terms} terms @param {Form} [form] Where a problem with what is typed is noted. */
export const termsForm = (terms, form = terms) => [
  h(
    ".row.ends",
    null,
    field(t("Title (optional)"), terms, "title", { maxlength: 80 }),
    field(t("Due date (optional)"), terms, "day", { type: "date", max: "9999-12-31" }),
    typedField(
      t("Tries for each pupil"),
      form,
      terms,
      "tries_allowed",
      wholeNumber(
        1,
        MOST_TRIES,
        t("Type a whole number of tries, from 1 to {most}.", { most: MOST_TRIES }),
      ),
      { inputmode: "numeric" },
    ),
  ),
  menu(
    t("When do pupils see the best board?"),
    Object.entries(showings(terms)),
    terms.showing,
    (showing) => Object.assign(terms, { showing }),
  ),
  h(
    "details",
    { created: (/** @type {HTMLDetailsElement} */ fold) => (fold.open = terms.notice !== "") },
    h("summary", null, t("Add your own privacy notice")),
    h(
      ".stack",
      null,
      passageField(t("Notice for pupils"), terms, "notice", { maxlength: LONGEST_NOTICE }),
      toggle(t("Pupils must agree to it"), terms.must_agree, (must_agree) =>
        Object.assign(terms, { must_agree }),
      ),
    ),
  ),
];

export const whereItWorks = () =>
  page.public
    ? h(
        "p.quiet",
        null,
        t("Pupils can use a link at home for as long as this server runs at its public address."),
      )
    : h(
        "p.notice",
        null,
        h("strong", null, t("A link from this computer will not work at home.")),
        " ",
        t(
          "It works only on this network, while Survival is running here. For homework, Survival has to run on a server with a public address.",
        ),
      );
