// The sheet in which a player puts a trade together, whichever kind it is.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Phone, Trade} from "../types.js" */
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { say, t } from "../../survival/text.js";
import { minus } from "../pieces.js";
import { proposal } from "../trades.js";
import { forgetSearch } from "./partners.js";

/**
 * Draws a half-made trade. `trade` is null until it is complete, and `label` then says what is missing.
 * @typedef {(phone: Phone) => {title: string, body: Child, trade: Trade | null, label: string}} Draft
 */

/** @type {{draft: Draft, moment: string, refusal: string, sending: boolean} | null} */
let open = null;

/** A draft does not outlive its round, or a rewind. @param {Phone} phone */
const momentOf = ({ round }) => `${round.number} ${round.take}`;

/** The pieces that are not waiting at the bank. @param {Phone} phone */
export const spendable = ({ own }) => minus(own.hand, own.at_the_bank);

function close() {
  open = null;
}

export const composer = {
  /** @param {Phone} phone @param {Draft} draft */
  open(phone, draft) {
    open = { draft, moment: momentOf(phone), refusal: "", sending: false };
    forgetSearch();
  },

  /** @param {Phone} phone */
  draw(phone) {
    const current = open;
    if (current?.moment !== momentOf(phone)) return null;
    const { title, body, trade, label } = current.draft(phone);
    const submit = async () => {
      if (!trade) return;
      Object.assign(current, { sending: true, refusal: "" });
      const { reason } = await phone.ask("bank.propose", proposal(trade));
      Object.assign(current, { sending: false, refusal: reason ? say(reason.phrase) : "" });
      if (!reason && open === current) close();
    };
    const asked = phone.own.offers.some((offer) => offer.waiting_for.includes(phone.me.seat));
    return sheet(
      [
        title,
        " ",
        asked && h("span.tag.warn", { role: "status" }, t("An offer is waiting for you")),
      ],
      close,
      body,
      [
        current.refusal && h("p.notice.bad.refusal", { role: "alert" }, current.refusal),
        h(
          "button.primary",
          { disabled: !trade || current.sending, onclick: submit },
          current.sending ? t("Sending…") : label,
        ),
      ],
    );
  },
};
