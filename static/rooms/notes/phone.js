// The facilitator's note on a phone, until it has been read.

/** @import {Seat} from "../types.js" */
/** @import {RoomView} from "../views.js" */
import { announce, buzz, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { perSeat, seatPreference } from "../seats/per-seat.js";

const noteChanged = perSeat(onChange);
const noteRead = seatPreference("note read", 0);

/** The facilitator's latest words, to this seat or to all. @param {RoomView} room @param {Seat} seat */
export function note(room, seat) {
  const latest = (seat.note?.seq ?? 0) > (room.note?.seq ?? 0) ? seat.note : room.note;
  const lastRead = noteRead(seat.who.seat);
  noteChanged(seat.who.seat)(latest?.seq, () => {
    if (!latest) return;
    announce(latest.text);
    buzz();
  });
  if (!latest || latest.seq <= lastRead.value) return null;
  const read = () => {
    lastRead.value = latest.seq;
  };
  return h(
    ".notice.row",
    null,
    h("p.grow", null, h("strong", null, t("Facilitator:")), " ", h("bdi", null, latest.text)),
    h("button", { onclick: read }, t("Got it")),
  );
}
