// The facilitator's controls for a question.

/** @import {FacilitatorView, Results} from "../../rooms/views.js" */
import { lookOf } from "../../rooms/dashboard/next-action.js";
import { send } from "../../rooms/dashboard/shared.js";
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { startVote, voteButton } from "../themes/dashboard.js";
import { wordingOf } from "./form.js";
import { closingWords } from "./results.js";

// A vote among more than this is too long to be shown for each table or group.
const MOST_CHOICES_APART = 8;

/** A vote is asked afresh, since its wording has no choices of its own. @param {Results["question"]} question @param {number | null} about */
export const askAgain = (question, about) =>
  about ? startVote(about) : send("question.ask", wordingOf(question));

/** A debrief's questions, each a tap away from the phones. @param {string[]} questions */
export const sendable = (questions) =>
  h(
    "ol.plain.stack",
    null,
    questions.map((text) =>
      h(
        "li.row",
        null,
        h("p.grow", null, text),
        h(
          "button",
          { onclick: () => send("question.ask", { kind: "text", text }) },
          t("Send to the phones"),
        ),
      ),
    ),
  );

/** @param {FacilitatorView} room @param {Results} results */
export function questionControls(room, results) {
  const { question: asked, open, by_table, by_group, page, pages, withheld, enough } = results;
  const question = asked.id;
  const show = (/** @type {object} */ changes) =>
    send("question.show", { question, by_table, by_group, ...changes });
  const hasTables = room.tables > 1 && (asked.named || (asked.by === "table" && !withheld));
  const hasGroups = asked.named ? room.answers_by_group : asked.by === "group" && !withheld;
  const fits = asked.choices.length <= MOST_CHOICES_APART;
  return [
    voteButton(room),
    results.about &&
      !open &&
      h(
        "button",
        { onclick: () => send("question.show", { question: results.about }) },
        t("Back to the answers"),
      ),
    hasTables &&
      fits &&
      toggle(t("By table"), by_table, (on) => show({ by_table: on, by_group: false })),
    hasGroups &&
      fits &&
      toggle(t("By group"), by_group, (on) => show({ by_group: on, by_table: false })),
    pages > 1 &&
      h("button", { onclick: () => show({ page: (page + 1) % pages }) }, t("Turn the page")),
    open
      ? (room.seats > 0 || !results.on_paper) &&
        h(
          "button",
          { class: lookOf(room, "close"), onclick: () => send("question.close", { question }) },
          withheld && enough && !room.agenda ? closingWords(results) : t("Stop taking answers"),
        )
      : h("span.tag", null, t("closed")),
  ];
}

/** @param {FacilitatorView} room */
export const stillTyping = ({ typing }) =>
  typing > 0 &&
  h(
    "p.notice",
    null,
    tn("{count} person is still typing.", "{count} people are still typing.", typing),
  );

/** What only the facilitator needs to know of a question. @param {Results} results */
export function remarks({ question, withheld, enough, has_removed, about }) {
  const again = () => askAgain(question, about);
  return [
    withheld === "open" &&
      !enough &&
      h("p.quiet", null, t("Results need answers from at least three people’s own phones.")),
    has_removed &&
      h(
        ".notice.row",
        null,
        h(
          "p.grow",
          null,
          t("Someone was removed after this question. If they answered, that still counts here."),
        ),
        h("button", { onclick: again }, t("Ask again")),
      ),
  ];
}
