// Themes, a vote and typing in, for the written question that is on show.

/** @import {FacilitatorView, Results} from "../../rooms/views.js" */
import { send } from "../../rooms/dashboard/shared.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { sorter } from "./sorting.js";
import { typingIn } from "./typing-in.js";

/** @param {number} question */
export const startVote = (question) =>
  send("theme.vote", { question, text: t("Which of these matters most?") });

/** @param {FacilitatorView} room */
export function voteButton({ sorting, seats }) {
  if (!sorting || !seats) return null;
  const themes = sorting.themes.filter(({ answers }) => answers.count).length;
  return (
    (themes || sorting.ungrouped.cards.length) > 1 &&
    h(
      "button",
      { onclick: () => startVote(sorting.question) },
      themes ? t("Vote on the themes") : t("Vote on the answers"),
    )
  );
}

/** @param {FacilitatorView} room @param {Results} results */
export function writtenTools({ code, sorting }, { on_paper, withheld, typed_in }) {
  if (!sorting) return null;
  const { question, ungrouped, themes } = sorting;
  /** @type {import("./sorting.js").Change} */
  const change = (type, data) => send(type, { question, ...data });
  const waiting =
    withheld === "open" &&
    typed_in > 0 &&
    tn(
      "{count} answer that you typed in will appear when the question closes.",
      "{count} answers that you typed in will appear when the question closes.",
      typed_in,
    );
  return h(
    ".card.written-tools",
    { key: `written ${question}` },
    h(
      "details",
      { open: on_paper },
      h("summary", null, t("Type in answers from paper")),
      typingIn(code, question),
      waiting && h("p", { role: "status" }, waiting),
    ),
    (themes.length > 0 || ungrouped.cards.length > 1) &&
      h(
        "details",
        null,
        h("summary", null, t("Group the answers into themes")),
        sorter(sorting, change),
      ),
  );
}
