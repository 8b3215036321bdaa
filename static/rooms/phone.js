// A participant's device, with one seat on it or two.

import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { slidesSwitch } from "../workshops/questions/answering.js";
import { connection, showLive } from "./live.js";
import { seatScreen } from "./seat-screen.js";

// Most devices neither show the slides nor are shared, and so never load what those need.
const slides = page.slides ? await import("../workshops/slides/own-device.js") : null;

if (page.shared) await import("./shared-device.js");
else {
  showLive((room) => {
    const { top, body, between } = seatScreen(connection, room, slides?.current(room));
    return [
      h("header.phone-top", null, top, h(".toasts", { unmanaged: true })),
      h(
        "main.phone.whole.stack",
        { tabindex: -1 },
        body,
        between && h(".row.device-choices", null, slidesSwitch(), sharing()),
      ),
    ];
  });
}

/** Not for a facilitator who acts for a seat. Its style hides it where two boards would not fit. */
function sharing() {
  return (
    "shared" in page &&
    h("a.share-device", { href: "?another" }, t("Add a second player on this device"))
  );
}
