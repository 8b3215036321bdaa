// The guided rehearsal: the guide, and the real dashboard, projector and phone in frames.

/** @import {Guide} from "./asking.js" */
/** @import {Size} from "./frames.js" */
import { onChange } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { page, show } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { asked, keepAsking } from "./asking.js";
import { clockIn, framed, scrollToTheAction } from "./frames.js";
import { guidePanel, menu } from "./guide.js";

// The widths at which the screens lay themselves out. Each is then scaled to its place.
const [DASHBOARD, WALL, PHONE] = [{ width: 980, leastScale: 0.7 }, { width: 1024 }, { width: 320 }];
// The dashboard hears of a new moment by itself, a little before or after the guide.
const SETTLING = 400;

/** The address that the spare phone has scanned. */
let scanned = "";
const actionMoved = onChange();
/** @returns {HTMLIFrameElement | null} */
const dashboard = () => document.querySelector(".own-screen iframe");

keepAsking();

show(() => {
  const { guide } = asked;
  if (!guide) return h("main.page.narrow", null, h("h1.card.centred", null, t("Connecting…")));
  // The clock can come long after the guide has moved, as it does after a reload.
  actionMoved(`${guide.at} ${Boolean(clockIn(dashboard()))}`, () => {
    if (!guide.advice.review) setTimeout(() => scrollToTheAction(dashboard()), SETTLING);
  });
  return h(
    "main.rehearsal",
    { tabindex: -1 },
    h(
      ".leading",
      null,
      guidePanel(guide),
      pane("own-screen", t("Your dashboard"), page.dashboard, DASHBOARD),
    ),
    pane(
      "wall-screen",
      t("The projector"),
      guide.projector,
      WALL,
      h("p", null, t("The projector has no link. Make a new one on the dashboard.")),
    ),
    phone(guide.phone),
    menu(guide),
  );
});

/** @param {Guide["phone"]} phone */
function phone({ label, address, to_scan }) {
  const scan = () => {
    scanned = to_scan ?? "";
  };
  const dark = to_scan
    ? h("button.primary", { onclick: scan }, t("Scan the code with a spare phone"))
    : h("p", null, t("This phone is off."));
  return pane(
    "phone-screen",
    label,
    address ?? (scanned === to_scan ? scanned : null),
    PHONE,
    dark,
  );
}

/**
 * @param {string} place @param {string} label @param {string | null} address @param {Size} size
 * @param {import("../survival/dom.js").Child} [otherwise]
 */
const pane = (place, label, address, size, otherwise) =>
  h(
    "section.pane",
    { class: place, "aria-label": label },
    h("h2", null, label),
    address ? framed(label, address, size) : h(".glass.dark", null, otherwise),
  );
