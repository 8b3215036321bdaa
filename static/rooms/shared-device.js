// Two people on one tablet. Each has a seat, a connection and half of the screen.

/** @import {RoomView} from "./views.js" */
import { h } from "../survival/dom.js";
import { page, redraw } from "../survival/screen.js";
import { person, say, t } from "../survival/text.js";
import { showLive } from "./live.js";
import { seatScreen } from "./seat-screen.js";
import { Connection } from "./transport/connection.js";

/** @param {Connection<RoomView>} first It has been started. */
export function startSharedDevice(first) {
  /** @type {Connection<RoomView>} */
  const second = new Connection(`${page.live}&player=2`, redraw);
  const both = [first, second];
  second.start();
  clickForSecondFingers();
  showLive(both, () =>
    h(
      "main.shared-device",
      { tabindex: -1 },
      both.map(
        ({ bye, seat }) =>
          bye && h("p.notice", null, seat && [person(seat.who), " "], say(bye.phrase)),
      ),
      h(".halves", null, both.map(half)),
    ),
  );
}

/** @param {Connection<RoomView>} own @param {number} place */
function half(own, place) {
  if (own.bye) return null;
  if (!own.room || !own.seat) return h("p.half.card", { key: place }, t("Connecting…"));
  const { top, body } = seatScreen(own, own.room);
  return h(
    "section.half",
    { key: place, id: `half-${own.seat.who.seat}`, "aria-label": own.seat.who.name, tabindex: 0 },
    h(".phone-top", null, top),
    h(".phone.stack", null, body),
  );
}

/** The button under each finger, and whether another finger has been down with it. @type {Map<number, {button: Element | null, crowded: boolean}>} */
const fingers = new Map();

/** @param {Touch} touch */
const buttonAt = ({ clientX, clientY }) =>
  document.elementFromPoint(clientX, clientY)?.closest("button") ?? null;

/** A browser makes no click of a tap while another finger is down, so these handlers make it. */
function clickForSecondFingers() {
  addEventListener("touchstart", ({ changedTouches, touches }) => {
    for (const touch of changedTouches)
      fingers.set(touch.identifier, { button: buttonAt(touch), crowded: false });
    for (const finger of fingers.values()) finger.crowded ||= touches.length > 1;
  });

  addEventListener("touchend", (event) => {
    for (const touch of event.changedTouches) {
      const { button, crowded } = fingers.get(touch.identifier) ?? {};
      fingers.delete(touch.identifier);
      if (!crowded || !(button instanceof HTMLElement) || button !== buttonAt(touch)) continue;
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  });

  addEventListener("touchcancel", ({ changedTouches }) => {
    for (const touch of changedTouches) fingers.delete(touch.identifier);
  });
}
