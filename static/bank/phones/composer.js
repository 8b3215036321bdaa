// The sheet in which a player puts a trade together, whichever kind it is.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Offer, Phone, Piece, Trade} from "../types.js" */
/** @import {Note} from "./in-words.js" */
import { perSeat, scrollToTop } from "../../rooms/seats/per-seat.js";
import { sheet, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { isEmpty, minus, piece, spoken } from "../pieces.js";
import { partiesOf, proposal, proposing, sameTrade, shareOf } from "../trades.js";
import { queueWait } from "./guidance.js";
import { inWords, noteFields, promiseLine } from "./in-words.js";
import { meaning, promised, promisees } from "./meaning.js";
import { forgetSearch } from "./partners.js";

/**
 * @typedef {object} Drawn A half-made trade.
 * @property {string} title
 * @property {Child} body
 * @property {Trade} trade As far as it has been chosen.
 * @property {string | false} missing What must be chosen next.
 * @property {boolean} [seeking] A keypad is open, and needs all the room that it can get.
 * @property {string} label Of the button that sends it.
 * @property {{trade: Trade, choice: number}} [told] What to put into words, if not `trade`.
 * @property {[Piece, Trade][]} [endings] When only a colour is missing, each with the trade that it makes.
 *
 * @typedef {(phone: Phone) => Drawn} Draft
 *
 * `tried` is what was last sent, and `changes` the offer that this one answers.
 * @typedef {Note & {draft: Draft, moment: string, promise: boolean, changes?: Offer, tried?: string, sending?: boolean}} Open
 */

const sheets = perSeat(() => ({ open: /** @type {Open | null} */ (null) }));

/** A draft does not outlive its round or a rewind. @param {Phone} phone */
const momentOf = ({ round }) => `${round.number} ${round.take}`;

/** The pieces that are not waiting at the bank. @param {Phone} phone */
export const spendable = ({ own }) => minus(own.hand, own.at_the_bank);

/** @param {Phone} phone @param {Trade} trade @param {object} [talk] */
export const propose = ({ send, me }, trade, talk) =>
  send("bank.propose", { ...proposal(trade), ...talk }, { about: proposing(trade, me.seat) });

/** The open offer of this very trade. @param {Phone} phone @param {Trade} trade */
export const alreadyOpen = ({ own }, trade) =>
  own.offers.find((offer) => !offer.place && sameTrade(offer.trade, trade));

export const composer = {
  /** @param {Phone} phone @param {Draft} draft @param {Offer} [changes] */
  open(phone, draft, changes) {
    const blank = { promise: false, phrase: null, note: "" };
    sheets(phone.me.seat).open = { draft, changes, moment: momentOf(phone), ...blank };
    phone.outbox.dismiss();
    forgetSearch();
  },

  /** @param {Phone} phone */
  draw(phone) {
    const [{ me, own, view }, seat] = [phone, sheets(phone.me.seat)];
    const open = seat.open;
    if (open?.moment !== momentOf(phone)) return null;
    const close = () => {
      if (seat.open === open) seat.open = null;
    };
    const drawn = open.draft(phone);
    const { trade, told = { trade, choice: 0 } } = drawn;
    // The lobby's practice, which is round 0, has nobody to talk to.
    const talks = phone.round.number > 0 && partiesOf(trade).some((who) => who?.seat !== me.seat);
    const owed = talks ? promisees(drawn.endings?.[0][1] ?? trade, me.seat) : [];
    const promise = open.promise && owed.length > 0;
    const changes = own.offers.find(({ id }) => id === open.changes?.id);
    const words = talks && { phrase: open.phrase, note: (!phone.silenced && open.note) || null };
    const talk = { promise, replaces: changes?.id, ...words };
    const state = JSON.stringify([trade, promise]);
    if (open.tried && !open.sending && open.tried !== state) {
      open.tried = undefined;
      phone.outbox.dismiss(); // Its refusal was about another trade.
    }

    /** @param {Trade} ready @param {(obstacle: string | false) => Child} label @param {string} [name] */
    const sendButton = (ready, label, name) => {
      const same = alreadyOpen(phone, ready);
      const obstacle =
        (!name && drawn.missing) ||
        (same && same === changes && !promise && t("Change something first")) ||
        (same && !same.waiting_for.includes(me.seat) ? t("This offer is already open") : false);
      const onclick = async () => {
        Object.assign(open, { sending: true, tried: state });
        const done = await propose(phone, ready, talk);
        open.sending = false;
        if (!done) return;
        close();
        scrollToTop(me.seat); // That is where the offer, or what came of it, is shown.
      };
      const disabled = Boolean(obstacle || open.sending);
      return h("button.primary", { disabled, onclick, "aria-label": name }, label(obstacle));
    };
    const send = drawn.endings
      ? [
          drawn.endings.some(([, ready]) => alreadyOpen(phone, ready)) &&
            h("p.whole-line.quiet", null, t("That offer is already open.")),
          h("p.whole-line", null, t("To propose it, tap the colour that comes back:")),
          drawn.endings.map(([colour, ready]) =>
            sendButton(
              ready,
              () => piece(colour),
              t("Propose, with {pieces} back", { pieces: spoken({ [colour]: 1 }) }),
            ),
          ),
        ]
      : sendButton(trade, (obstacle) => (open.sending ? t("Sending…") : obstacle || drawn.label));

    const served = view.next_served_at ?? phone.elapsed + view.queue_seconds * 1000;
    const wait = trade.rule && view.queue_seconds > 0 && queueWait(phone, served);
    const asked = own.offers.some((o) => o !== changes && o.waiting_for.includes(me.seat));
    const blank =
      drawn.missing &&
      !told.choice &&
      [told.trade.gives, told.trade.gets].every((side) => isEmpty(shareOf(side, me.seat) ?? {}));
    const promising = promised(
      {
        proposer: me,
        trade,
        promised_to: promise ? owed : [],
        promise_dropped: Boolean(changes?.promised_to.length),
      },
      me.seat,
    );
    return sheet(
      [
        changes ? t("Suggest a change") : drawn.title,
        " ",
        asked && h("span.tag.warn", { role: "status" }, t("An offer is waiting for you")),
      ],
      close,
      [
        !(drawn.seeking && !trade.rule) &&
          h(
            ".lead",
            { "aria-live": "polite" },
            blank
              ? h("p.quiet", null, t("As you choose, you will read here what it means for you."))
              : inWords(meaning(phone, told.trade, told.choice)),
            promiseLine(promising),
          ),
        // What is being sent can no longer be changed.
        h(
          "fieldset.stack.draft",
          { key: "draft", disabled: Boolean(open.sending) },
          drawn.body,
          talks && noteFields(phone, open),
        ),
      ],
      [
        wait && h("p.whole-line", { class: wait.late ? "notice bad" : "quiet" }, wait.text),
        owed.length > 0 &&
          !drawn.seeking &&
          toggle(t("Promise a domino later"), promise, (on) =>
            Object.assign(open, { promise: on }),
          ),
        send,
      ],
    );
  },
};
