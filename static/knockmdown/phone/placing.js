// Placing tokens with one thumb. A board stays on the phone until it is complete and locked in.

/** @import {Phone} from "../types.js" */
import { announce } from "../../survival/alerts.js";
import { choice } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page, preference } from "../../survival/screen.js";
import { number, percent, t } from "../../survival/text.js";
import { described } from "../dice.js";
import { rules } from "../rules.js";
import { ownBoard } from "./own-board.js";

const TOKENS_IN_A_ROW = 5;

/** By room and seat. @type {Record<string, {value: {round: number, board: number[], sent?: boolean} | null}>} */
const drafts = {};
let stride = 1;

/** @typedef {(board: number[] | null, sent?: boolean) => void} Keep */

/** The board on this phone that is not locked in, if there is one. @param {Phone} phone */
function draftOf({ own, round, me }) {
  const name = `draft ${page.live.split("?")[0]} ${me.seat}`;
  drafts[name] ??= preference(name, null);
  const kept = drafts[name];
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
    ? t("Placing closed before you locked in your change, so your earlier board is in the race.")
    : t("Placing closed before you locked in a board.");
  const remedy = view.rolls
    ? !own.board && t("You can play in the next round.")
    : t("Ask the facilitator to reopen it. That is possible until the first roll.");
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
const lockedIn = ({ view, round }, board, keep) =>
  h(
    ".stack",
    { key: "locked", created: () => scrollTo(0, 0) },
    h(
      "section.felt.stack.centred",
      null,
      h("h2.headline", null, t("Locked in")),
      ownBoard(view, board),
      h("p", null, t("Ready: {ready} of {players}", { ready: view.boards, ...round })),
      h("p", null, t("The rolls begin when the facilitator closes placing.")),
    ),
    h("section.card.stack", null, rules(view)),
    h(".thumb-bar", null, h("button", { onclick: () => keep(board) }, t("Change my board"))),
  );

/** @param {Phone} phone @param {number[]} board @param {Keep} keep */
function editor({ view, own, send, outbox }, board, keep) {
  const { dice, tokens } = view;
  const left = board.reduce((rest, pile) => rest - pile, tokens);
  const strides = [1, 10, 100, 1000].filter((size) => size === 1 || 2 * size < tokens);
  if (!strides.includes(stride)) stride = 1;
  const likeliest = Math.max(...(dice.chances ?? []));

  /** Spent buttons keep the focus, which a disabled one would drop. @param {number} at @param {number} change @param {string} label @param {string} sign */
  const stepper = (at, change, label, sign) => {
    const onclick = () => {
      const [bin, count] = [dice.labels[at], board[at] + change];
      keep(board.map((pile, index) => (index === at ? count : pile)));
      announce(
        t("Tokens on {bin}: {count}. To place: {left}.", { bin, count, left: left - change }),
      );
    };
    return h(
      "button",
      { "aria-label": label, "aria-disabled": !change, "data-repeats": "", onclick },
      sign,
    );
  };
  const row = (/** @type {string} */ bin, /** @type {number} */ at) =>
    h(
      "li",
      null,
      h("b.bin-name", null, bin),
      dice.chances &&
        h(
          "span.bin-odds",
          { style: { "--share": dice.chances[at] / likeliest } },
          percent(dice.chances[at], dice.chances[at] < 0.01 ? 2 : 0),
        ),
      h(
        "span.bin-tokens",
        { role: "img", "aria-label": t("Tokens on {bin}: {count}", { bin, count: board[at] }) },
        Array.from({ length: board[at] > TOKENS_IN_A_ROW ? 1 : board[at] }, () => h("i.token")),
        board[at] > TOKENS_IN_A_ROW && h("b", null, `×${number(board[at])}`),
      ),
      stepper(at, -Math.min(stride, board[at]), t("Take from {bin}", { bin }), "−"),
      stepper(at, Math.min(stride, left), t("Add to {bin}", { bin }), "+"),
    );
  const lockIn = async () => {
    const about = t("Lock in your board.");
    const reply = send("knockmdown.allocate", { allocation: board }, { about });
    keep(board, true);
    if (await reply) announce(t("Locked in"));
  };
  const sending = outbox.commands.some(
    ({ message }) => String(message.data.allocation) === String(board),
  );
  return h(
    ".stack",
    { key: "editor", created: () => scrollTo(0, 0) },
    h(
      "section.felt.placing-brief",
      null,
      h("h2", null, t("Place your tokens")),
      h("p", null, described(dice), " ", t("Each roll takes only ONE token. Clear first to win.")),
    ),
    own.board && h("p.notice", null, t("Your last board counts until you lock in again.")),
    h("ul.card.plain.placing", null, dice.labels.map(row)),
    h(
      ".thumb-bar.placing-bar",
      null,
      strides.length > 1 &&
        choice(
          t("Tokens for each tap"),
          strides.map((size) => [size, `×${size}`]),
          stride,
          (size) => {
            stride = size;
          },
        ),
      h("p", null, h("i.token"), left ? t("To place: {left}", { left }) : t("Lock in to play")),
      h(
        "button.primary",
        { disabled: left > 0 || sending, onclick: lockIn },
        sending ? t("Sending…") : t("Lock in"),
      ),
    ),
  );
}
