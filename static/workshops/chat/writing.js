// Typing a message or a point of the plan. What is not sent yet outlives a reload.

/** @import {Connection} from "../../rooms/transport/connection.js" */
/** @import {Seat} from "../../rooms/types.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { drop, keep, keptUnder } from "../../survival/browser-storage.js";
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

const HOUR = 3600 * 1000;

/** @param {string} type The command that sends it. */
const draftsOf = (type) =>
  perSeat((seat) => {
    const name = `${page.live.split("?")[0]} ${seat} ${type}`;
    let text = String(keptUnder(name)[0]?.value ?? "");
    return {
      get text() {
        return text;
      },
      set text(typed) {
        text = typed;
        if (text) keep(name, text, HOUR);
        else drop(name);
      },
    };
  });

export const drafts = { "chat.send": draftsOf("chat.send"), "plan.add": draftsOf("plan.add") };

export const silencedText = () =>
  t("The facilitator has silenced you. You can play, but not type.");

/** @param {Connection} connection @param {Seat} seat @param {keyof typeof drafts} type @param {number} maxlength */
export function writing(connection, seat, type, maxlength) {
  if (seat.silenced) return h("p.quiet", null, silencedText());
  const draft = drafts[type](seat.who.seat);
  const onsubmit = async () => {
    const { text } = draft;
    // From here the outbox keeps it, so neither a second tap nor a reload sends it twice.
    draft.text = "";
    if (text.trim() && !(await connection.send(type, { text }, { about: `“${text}”` })))
      draft.text = `${text} ${draft.text}`.trim();
  };
  const label = seat.table
    ? t("Your table and the facilitator can read this.")
    : t("Everyone and the facilitator can read this.");
  return h(
    "form.chat-form",
    { key: type, onsubmit },
    field(label, draft, "text", { maxlength, enterkeyhint: "send" }),
    h("button.primary", { type: "submit" }, t("Send")),
  );
}
