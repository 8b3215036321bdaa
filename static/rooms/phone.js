// A participant's device, with one seat on it or two.

/** @import {Connection} from "./transport/connection.js" */
/** @import {LargeView, RoomView} from "./views.js" */
import { games } from "../engine/game/phone.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { slidesSwitch } from "../workshops/questions/answering.js";
import { loadGames } from "./games.js";
import { connection as shared, showLive } from "./live.js";
import { seatScreen } from "./seat-screen.js";

const connection = /** @type {Connection<RoomView>} */ (shared);

connection.start();
await loadGames("phone", games);

// Most devices neither show the slides nor are shared, and so never load what those need.
const slides = page.slides ? await import("../workshops/slides/own-device.js") : null;
const halves = page.shared ? await import("./shared-device.js") : null;

await slides?.loadSlides();
if (halves) halves.startSharedDevice(connection);
else showLive([connection], oneSeat);

/** @param {RoomView} room */
function oneSeat(room) {
  // A device that asks for the slides is sent the view of a large screen.
  const slide = slides?.current(/** @type {LargeView} */ (room));
  const { top, body, between } = seatScreen(connection, room, slide);
  return [
    h("header.phone-top", null, top, h(".toasts", { unmanaged: true })),
    h(
      "main.phone.whole.stack",
      { tabindex: -1 },
      body,
      between && h(".row.device-choices", null, slidesSwitch(), sharing()),
    ),
  ];
}

/** Not for a facilitator who acts for a seat. Its style hides it where two boards would not fit. */
function sharing() {
  return (
    "shared" in page &&
    h("a.share-device", { href: "?another" }, t("Add a second player on this device"))
  );
}
