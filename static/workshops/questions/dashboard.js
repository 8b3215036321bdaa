// The facilitator's controls for a question.

/** @import {FacilitatorView, Results} from "../../rooms/views.js" */
import { lookOf } from "../../rooms/dashboard/next-action.js";
import { send } from "../../rooms/dashboard/shared.js";
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { wordingOf } from "./form.js";
import { closingWords } from "./results.js";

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
  return [
    hasTables && toggle(t("By table"), by_table, (on) => show({ by_table: on, by_group: false })),
    hasGroups && toggle(t("By group"), by_group, (on) => show({ by_group: on, by_table: false })),
    pages > 1 &&
      h("button", { onclick: () => show({ page: (page + 1) % pages }) }, t("Turn the page")),
    open
      ? h(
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
export function remarks({ question, withheld, enough, has_removed }) {
  const again = () => send("question.ask", wordingOf(question));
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
