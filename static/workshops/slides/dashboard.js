// What the projector shows between rounds, with the controls that belong to it.

import { lookOf } from "../../rooms/dashboard/next-action.js";
import { debriefs, send } from "../../rooms/dashboard/shared.js";
import { hidden } from "../../rooms/hiding.js";
/** @import {Room} from "../../rooms/types.js" */
/** @import {Card, Inbox, Results} from "../../rooms/views.js" */
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { wordingOf } from "../questions/form.js";
import { closingWords } from "../questions/results.js";
import { onShow, slideCard } from "./on-show.js";

export const finish = () => send("slide.write", { purpose: "farewell" });

/** Only someone with a seat gets a page. @param {Room} room */
export const finishLabel = (room) =>
  room.phoneless && !room.seats
    ? t("Finish, and thank everyone")
    : t("Finish, and offer everyone a page to keep");

/** @param {Room} room */
export function showing(room) {
  const shown = onShow(room, debriefs);
  if (!shown) return null;
  const putAway = () => send("slide.put_away");
  const controls = [
    room.results && questionControls(room, room.results),
    !room.agenda &&
      room.results?.question.commitment &&
      h("button", { class: lookOf(room, "finish"), onclick: finish }, finishLabel(room)),
    !room.agenda &&
      room.words?.purpose === "farewell" &&
      h(
        "a.button",
        { class: lookOf(room, "report"), href: `/rooms/${room.code}/sponsor/` },
        t("Open the report"),
      ),
    !room.agenda &&
      h("button", { class: lookOf(room, "put away"), onclick: putAway }, t("Back to the game")),
  ];
  return [
    room.results && room.inbox && inbox(room, room.results.question.id, room.inbox),
    h(
      ".stack.on-show",
      { key: "on show" },
      h(".row", null, h("strong.grow", null, t("On the projector")), controls),
      !room.agenda && stillTyping(room),
      room.results && remarks(room.results),
      slideCard({ ...shown, body: shown.questions ? sendable(shown.questions) : shown.body }),
    ),
  ];
}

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

/** @param {Room} room @param {Results} results */
function questionControls(room, results) {
  const { question: asked, open, by_table, page, pages, withheld, enough } = results;
  const question = asked.id;
  const show = (/** @type {object} */ changes) =>
    send("question.show", { question, by_table, ...changes });
  const hasTables = room.tables > 1 && (asked.named || (asked.kind !== "text" && !withheld));
  return [
    hasTables && toggle(t("By table"), by_table, (on) => show({ by_table: on })),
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

/** @param {Room} room */
export const stillTyping = ({ typing }) =>
  typing > 0 &&
  h(
    "p.notice",
    null,
    tn("{count} person is still typing.", "{count} people are still typing.", typing),
  );

/** What only the facilitator needs to know of a question. @param {Results} results */
function remarks({ question, withheld, enough, has_removed }) {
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

/** @param {Room} room @param {number} question @param {Inbox} piles */
function inbox(room, question, piles) {
  const { waiting } = piles;
  /** @param {boolean} shown @param {Card[]} [cards] Without them, all that wait. */
  const moderate = (shown, cards) =>
    send("question.moderate", { question, shown, answers: cards?.map(({ id }) => id) });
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
  const unseen = waiting.count - waiting.cards.length;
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
                onclick: () => moderate(true, waiting.cards),
              },
              t("Show all of these"),
            ),
          ),
          list(waiting.cards, [
            [t("Show"), true],
            [t("Hold back"), false],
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
          folded(
            tn("{count} answer is shown", "{count} answers are shown", piles.shown.count),
            "shown",
            [t("Hold back"), false],
          ),
          folded(
            tn("{count} answer is held back", "{count} answers are held back", piles.held.count),
            "held",
            [t("Show"), true],
          ),
        ],
  );
}
