// Wording a question, on the dashboard and in the agenda editor.

import { choice, field, menu, passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

/**
 * The data of `question.ask`.
 * @typedef {{kind: string, text: string, choices?: string[], low?: string, high?: string,
 *   named?: boolean, predicts?: string | null, commitment?: boolean,
 *   by?: "table" | "group" | null, on_paper?: boolean}} Question
 */

/** Without what was typed for another kind. @param {Question} question @returns {Question} */
export const wordingOf = ({
  kind,
  text,
  choices,
  low,
  high,
  named,
  predicts,
  commitment,
  by,
  on_paper,
}) => ({
  kind,
  text,
  named,
  ...{ text: { commitment }, choice: { choices }, scale: { low, high }, number: { predicts } }[
    kind
  ],
  ...(by && canBeShownApart({ kind, named }) && { by }),
  ...(on_paper && kind === "text" && { on_paper }),
});

/** Whether it is anonymous, and yet can be shown by table or by group. @param {Pick<Question, "kind" | "named">} question */
export const canBeShownApart = ({ kind, named }) => !named && kind !== "text";

/** For a room that has both tables and groups. @param {Question} question */
export const breakdownChoice = (question) => [
  menu(
    t("The results can also be shown"),
    [
      ["group", t("By group")],
      ["table", t("By table")],
    ],
    question.by ?? "group",
    (by) => Object.assign(question, { by }),
  ),
  h(
    "p.quiet",
    null,
    t("Choose now. Showing anonymous answers in both ways could give away what one person said."),
  ),
];

/** Edits the question in place. @param {Question} question @param {Record<string, {title: () => string}>} games */
export function questionForm(question, games) {
  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    Object.assign(question, { [name]: value });
  /** @type {[string, string][]} */
  const kinds = [
    ["text", t("Free text")],
    ["choice", t("A choice")],
    ["scale", t("A scale of 1 to 5")],
    ["number", t("A number")],
  ];
  const lines = {
    get choices() {
      return (question.choices ?? []).join("\n");
    },
    set choices(typed) {
      question.choices = typed.split("\n");
    },
  };
  const commit = (/** @type {boolean} */ commitment) =>
    Object.assign(question, { commitment, text: question.text || t("On Monday I will…") });
  return [
    choice(t("Kind of answer"), kinds, question.kind, set("kind")),
    field(t("Question"), question, "text"),
    question.kind === "choice" &&
      passageField(t("The choices, one on each line"), lines, "choices"),
    question.kind === "scale" && [
      h(
        ".row",
        null,
        field(t("What 1 means"), question, "low"),
        field(t("What 5 means"), question, "high"),
      ),
      h(
        "p.quiet",
        null,
        t("Ask it again later in the same words, and the room sees how the answers changed."),
      ),
    ],
    question.kind === "number" && prediction(question, games),
    question.kind === "text" &&
      toggle(
        t("This is a commitment, which each person gets to keep"),
        Boolean(question.commitment),
        commit,
      ),
    question.kind === "text" &&
      toggle(
        t("People write on paper, and I type it in"),
        Boolean(question.on_paper),
        set("on_paper"),
      ),
    toggle(t("Show names with the answers"), Boolean(question.named), set("named")),
  ];
}

/** @param {Question} question @param {Record<string, {title: () => string}>} games */
function prediction(question, games) {
  /** @type {string[]} */
  const names = page.games.filter((/** @type {string} */ name) => page.facts[name].forecast);
  /** @type {[string | null, string][]} */
  const options = names.map((name) => [
    name,
    t("Yes, of the next round of {game}", { game: games[name].title() }),
  ]);
  const choose = (/** @type {string | null} */ predicts) => {
    const untouched =
      !question.text || names.some((name) => page.facts[name].forecast === question.text);
    question.predicts = predicts;
    if (predicts && untouched) question.text = page.facts[predicts].forecast;
  };
  const { predicts = null } = question;
  return [
    menu(
      t("Is this a prediction?"),
      [[null, t("No, just a number")], ...options],
      predicts,
      choose,
    ),
    predicts &&
      h(
        "p.quiet",
        null,
        t("After that round, you can show the guesses beside the real answer to “{question}”", {
          question: page.facts[predicts].forecast,
        }),
      ),
  ];
}
