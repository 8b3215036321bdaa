// Placing in a room. A board stays on the phone until it is complete and locked in.

/** @import {Phone} from "../../types.js" */
import { perSeat, scrollToTop, seatPreference } from "../../../rooms/seats/per-seat.js";
import { announce } from "../../../survival/alerts.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";
import { described } from "../../dice.js";
import { readyText } from "../../race-words.js";
import { rules } from "../../rules.js";
import { boardEditor } from "./board-editor.js";
import { ownBoard } from "./own-board.js";

const drafts = seatPreference(
  "draft",
  /** @type {{round: number, board: number[], sent?: boolean} | null} */ (null),
);
/** The board that was last locked in, and the game that it was for. */
const lastBoards = seatPreference("last board", { game: "", board: /** @type {number[]} */ ([]) });
const taps = perSeat(() => ({ stride: 1 }));

/** @typedef {(board: number[] | null, sent?: boolean) => void} Keep */

/** The board on this phone that is not locked in, if there is one. @param {Phone} phone */
function draftOf({ own, round, me }) {
  const kept = drafts(me.seat);
  // Judged by the board that the server holds, so that it is right after a reload too.
  if (kept.value?.sent && String(kept.value.board) === String(own.board)) kept.value = null;
  /** @type {Keep} */
  const keep = (board, sent) => {
    kept.value = board && { round: round.number, board, sent };
  };
  return { draft: kept.value?.round === round.number ? kept.value.board : null, keep };
}

/** Placing closed on a player who had no board, or was changing theirs. @param {Phone} phone */
export function missedPlacing(phone) {
  const { own, view } = phone;
  const { draft } = draftOf(phone);
  if (own.board && (!draft || String(draft) === String(own.board))) return null;
  const what = own.board
    ? t(
        "The boards were fixed before you locked in your change, so your earlier board is in the race.",
      )
    : t("The boards were fixed before you locked in yours.");
  const remedy = view.rolls
    ? !own.board && t("You can play in the next round.")
    : t("Until the first roll, you can ask the facilitator for more time.");
  return h("p.notice", null, what, " ", remedy);
}

/** @param {Phone} phone */
export function placing(phone) {
  const { view, own } = phone;
  const { draft, keep } = draftOf(phone);
  return [
    own.board && !draft
      ? lockedIn(phone, own.board, keep)
      : editor(phone, draft ?? view.hits.map(() => 0), keep),
  ];
}

/** @param {Phone} phone @param {number[]} board @param {(board: number[]) => void} keep */
const lockedIn = ({ view, round, me }, board, keep) =>
  h(
    ".stack",
    { key: "locked", created: () => scrollToTop(me.seat) },
    h(
      "section.felt.stack.centred",
      null,
      h("h2.headline", null, t("Locked in")),
      ownBoard(view, board),
      h("p", null, readyText(view.boards, round.players)),
      h("p", null, t("Wait here. The facilitator will start the rolls.")),
    ),
    h("section.card.stack", null, rules(view)),
    h(".thumb-bar", null, h("button", { onclick: () => keep(board) }, t("Change my board"))),
  );

/** @param {Phone} phone @param {number[]} board @param {Keep} keep */
function editor({ view, own, me, send, outbox }, board, keep) {
  const { dice, tokens } = view;
  const [last, game] = [lastBoards(me.seat), `${dice.name} ${dice.labels.length} ${tokens}`];
  const lockIn = async () => {
    const about = t("Lock in your board.");
    const reply = send("knockmdown.allocate", { allocation: board }, { about });
    keep(board, true);
    last.value = { game, board };
    if (await reply) announce(t("Locked in"));
  };
  const sending = outbox.commands.some(
    ({ message }) => String(message.data.allocation) === String(board),
  );
  // It takes the place of "Lock in", so that nothing moves when it goes.
  const offersLast = last.value.game === game && !own.board && !board.some(Boolean);
  const finish = (/** @type {boolean} */ incomplete) =>
    offersLast
      ? h("button.last-board", { onclick: () => keep(last.value.board) }, t("Use my last board"))
      : h(
          "button.primary",
          { disabled: incomplete || sending, onclick: lockIn },
          sending ? t("Sending…") : t("Lock in"),
        );
  return h(
    ".stack",
    { key: "editor", created: () => scrollToTop(me.seat) },
    h(
      "section.felt.placing-brief",
      null,
      h("h2", null, t("Place your tokens")),
      h(
        "p",
        null,
        described(dice),
        " ",
        t("Each roll takes one token off its number. Empty your board first to win."),
      ),
      dice.chances && h("p", null, t("Beside each number is its chance of being rolled.")),
    ),
    own.board && h("p.notice", null, t("Your last board counts until you lock in again.")),
    boardEditor({
      dice,
      tokens,
      board,
      keep,
      taps: taps(me.seat),
      ready: t("Lock in to play"),
      finish,
    }),
  );
}
