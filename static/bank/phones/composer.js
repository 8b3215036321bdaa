// The sheet in which a player puts a trade together, whichever kind it is.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Phone, Trade} from "../types.js" */
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { minus } from "../pieces.js";
import { proposal, proposing } from "../trades.js";
import { queueWait } from "./guidance.js";
import { forgetSearch } from "./partners.js";

/**
 * Draws a half-made trade. `trade` is null until it is complete, and `label` then says what is missing.
 * @typedef {(phone: Phone) => {title: string, body: Child, trade: Trade | null, label: string}} Draft
 */

/** `tried` is the trade that was last sent. @type {{draft: Draft, moment: string, tried?: string, sending?: boolean} | null} */
let open = null;

/** A draft does not outlive its round or a rewind, and belongs to one seat. @param {Phone} phone */
const momentOf = ({ round, me }) => `${round.number} ${round.take} ${me.seat}`;

/** The pieces that are not waiting at the bank. @param {Phone} phone */
export const spendable = ({ own }) => minus(own.hand, own.at_the_bank);

/** @param {Phone} phone @param {Trade} trade */
export const propose = ({ send, me }, trade) =>
  send("bank.propose", proposal(trade), { about: proposing(trade, me.seat) });

function close() {
  open = null;
}

export const composer = {
  /** @param {Phone} phone @param {Draft} draft */
  open(phone, draft) {
    open = { draft, moment: momentOf(phone) };
    phone.outbox.dismiss();
    forgetSearch();
  },

  /** @param {Phone} phone */
  draw(phone) {
    const current = open;
    if (current?.moment !== momentOf(phone)) return null;
    const { title, body, trade, label } = current.draft(phone);
    if (current.tried && !current.sending && current.tried !== JSON.stringify(trade)) {
      current.tried = undefined;
      phone.outbox.dismiss(); // Its refusal was about another trade.
    }
    const submit = async () => {
      if (!trade) return;
      Object.assign(current, { sending: true, tried: JSON.stringify(trade) });
      const done = await propose(phone, trade);
      current.sending = false;
      if (done && open === current) close();
    };
    const { queue_seconds, next_served_at } = phone.view;
    const served = next_served_at ?? phone.elapsed + queue_seconds * 1000;
    const wait = trade?.rule && queue_seconds > 0 && queueWait(phone, served);
    const asked = phone.own.offers.some((offer) => offer.waiting_for.includes(phone.me.seat));
    return sheet(
      [
        title,
        " ",
        asked && h("span.tag.warn", { role: "status" }, t("An offer is waiting for you")),
      ],
      close,
      // What is being sent can no longer be changed.
      h("fieldset.stack.draft", { disabled: Boolean(current.sending) }, body),
      [
        wait && h("p.queue-wait", { class: wait.late ? "notice bad" : "quiet" }, wait.text),
        h(
          "button.primary",
          { disabled: !trade || Boolean(current.sending), onclick: submit },
          current.sending ? t("Sending…") : label,
        ),
      ],
    );
  },
};
