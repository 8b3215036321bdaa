// Reading written answers before the room sees them.

/** @import {Card, FacilitatorView, Inbox} from "../../rooms/views.js" */
import { lookOf } from "../../rooms/dashboard/next-action.js";
import { send } from "../../rooms/dashboard/shared.js";
import { hidden } from "../../rooms/hiding.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { marks } from "../themes/marks.js";

/** @param {FacilitatorView} room @param {number} question @param {Inbox} piles */
export function inbox(room, question, piles) {
  const { waiting } = piles;
  /** @param {boolean} shown @param {Card[]} [cards] Without them, all that wait. */
  const moderate = (shown, cards, only_waiting = false) =>
    send("question.moderate", {
      question,
      shown,
      only_waiting,
      answers: cards?.map(({ id }) => id),
    });
  /** @param {Card[]} cards @param {[string, boolean][]} actions */
  const list = (cards, actions) =>
    h(
      "ul.plain.inbox",
      null,
      cards.map((card) =>
        h(
          "li.row",
          { key: card.id },
          h(
            "p.grow.wraps.passage",
            { dir: "auto" },
            card.who && [h("strong", null, card.who.name), ": "],
            card.text,
            marks(card),
          ),
          actions.map(([label, shown]) =>
            h("button", { onclick: () => moderate(shown, [card]) }, label),
          ),
        ),
      ),
    );
  /** @param {string} summary @param {"shown" | "held"} verdict @param {[string, boolean]} action */
  const folded = (summary, verdict, action) =>
    piles[verdict].count > 0 &&
    h(
      "details",
      { key: verdict },
      h("summary", null, summary),
      list(piles[verdict].cards, [action]),
    );
  const unseen = waiting.count - waiting.cards.reduce((sum, { count }) => sum + count, 0);
  const judged = [
    folded(tn("{count} answer is shown", "{count} answers are shown", piles.shown.count), "shown", [
      t("Hide"),
      false,
    ]),
    folded(tn("{count} answer is hidden", "{count} answers are hidden", piles.held.count), "held", [
      t("Show"),
      true,
    ]),
  ];
  if (room.results?.on_paper && !waiting.count && !hidden.value)
    return judged.some(Boolean) && h(".card", { key: "inbox" }, judged);
  return h(
    "section.card.stack",
    { key: "inbox" },
    h(
      "h2",
      null,
      tn("{count} answer is waiting for you", "{count} answers are waiting for you", waiting.count),
    ),
    hidden.value
      ? h(
          "p",
          null,
          t("They are hidden, as the hands are. Read them on a screen that the room cannot see."),
        )
      : [
          h(
            ".row",
            null,
            h("p.grow", null, t("The room sees an answer only once you show it.")),
            // Only those on this screen, so that one which arrives this instant is not shown unread.
            h(
              "button",
              {
                class: lookOf(room, "answers"),
                disabled: !waiting.count,
                onclick: () => moderate(true, waiting.cards, true),
              },
              t("Show all of these"),
            ),
          ),
          list(waiting.cards, [
            [t("Show"), true],
            [t("Hide"), false],
          ]),
          unseen > 0 &&
            h(
              "button",
              { onclick: () => moderate(true) },
              tn(
                "Show these, and {count} more answer that you have not read",
                "Show these, and {count} more answers that you have not read",
                unseen,
              ),
            ),
          judged,
        ],
  );
}
