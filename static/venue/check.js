// The facilitator's side of the venue check: a QR code, and what the phone that scanned it found.

import { helpLink } from "../help/link.js";
import { card, field } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page, redraw, show } from "../survival/screen.js";
import { t, tn } from "../survival/text.js";

/** @typedef {{seconds_ago: number, on_server: boolean, transport: string, milliseconds: number}} Phone */

const LOOK_EVERY = 1500;
const SLOW_MILLISECONDS = 500;
// Long enough for a phone to give up on its socket and time the other way.
const FINISHED_WITHIN_SECONDS = 20;

let answering = true;

async function lookAgain() {
  if (!document.hidden) {
    try {
      const answer = await fetch(`?result=${encodeURIComponent(page.address)}`);
      if (answer.redirected) return location.reload();
      Object.assign(page, await answer.json());
      answering = true;
    } catch {
      answering = false;
    }
    redraw();
  }
  setTimeout(lookAgain, LOOK_EVERY);
}

setTimeout(lookAgain, LOOK_EVERY);

show(() =>
  h(
    "main.page.stack",
    null,
    h("h1", null, t("Check the venue")),
    page.warning
      ? h("p.notice.bad", null, page.warning, " ", helpLink("venue#when-phones-cannot-connect"))
      : h(
          ".columns",
          null,
          invitation(),
          h(".stack", null, result(page.phone), advice(page.phone)),
        ),
  ),
);

const invitation = () =>
  card(
    t("Scan this with one phone"),
    h("p", null, t("Put the phone on the network that people will use. It does not join a room.")),
    h("img.venue-qr", { src: page.qr, alt: t("QR code for this link") }),
    field(t("Or open this address"), page, "address", { readonly: true, dir: "ltr" }),
    !page.public &&
      h("p.quiet", null, t("This address is private, so it works only on this network.")),
  );

/** @param {Phone | null} phone */
function result(phone) {
  const count = Math.floor((phone?.seconds_ago ?? 0) / 60);
  return card(
    t("What the phone found"),
    h(".stack", { role: "status" }, findings(phone)),
    count > 0 &&
      h(
        "p.quiet",
        null,
        tn("This check was {count} minute ago.", "This check was {count} minutes ago.", count),
      ),
  );
}

/** @param {Phone | null} phone */
function findings(phone) {
  if (!answering) return h("p.notice.bad", null, t("Reconnecting…"));
  if (!phone) return h("p", null, t("No phone has got through yet."));
  if (stalled(phone))
    return h("p.notice.bad", null, t("A phone opened the page, but did not finish the check."));
  if (!phone.transport) return h("p", null, t("A phone has opened the page, and is checking…"));
  const { milliseconds } = phone;
  return [
    phone.on_server
      ? h("p.notice", null, t("The link seems to have been opened on this computer. Use a phone."))
      : h("p.notice.good", null, t("The phone got through.")),
    h(
      "p",
      null,
      phone.transport === "socket"
        ? t("It has a live connection (a websocket), so it sees every change at once.")
        : t(
            "It got no live connection (a websocket), so it asks for news every second (polling). The games still work.",
          ),
    ),
    h(
      "p",
      null,
      slow(phone)
        ? t("An answer took {milliseconds} ms. People will notice the wait.", { milliseconds })
        : t("An answer took {milliseconds} ms, which is quick enough.", { milliseconds }),
    ),
    h("p.quiet", null, t("One phone cannot show how the network copes with a full room.")),
  ];
}

/** @param {Phone} phone */
const stalled = (phone) => !phone.transport && phone.seconds_ago > FINISHED_WITHIN_SECONDS;

/** @param {Phone} phone */
const slow = (phone) => Boolean(phone.transport) && phone.milliseconds > SLOW_MILLISECONDS;

/** @param {Phone | null} phone */
function advice(phone) {
  const closer = t("Move closer to the Wi-Fi, or try another network.");
  if (!phone) return tips(t("If the page does not open on the phone"), unreachable());
  if (stalled(phone))
    return tips(t("What to try"), [
      t("Open the link in the phone’s usual browser, with cookies and JavaScript allowed."),
      closer,
    ]);
  return slow(phone) && tips(t("What to try"), [closer]);
}

function unreachable() {
  const signIn = t("If the Wi-Fi has a sign-in page, finish that on the phone first.");
  if (page.public)
    return [
      signIn,
      t(
        "Try mobile data. If that works, the Wi-Fi blocks this address: ask the venue to allow it.",
      ),
    ];
  return [
    t("Put the phone and this computer on the same Wi-Fi, and turn off any VPN on both."),
    signIn,
    t("Allow Survival, or Python, through this computer’s firewall."),
    t(
      "Guest Wi-Fi often keeps devices apart. Put this computer and the phones on a phone’s hotspot or your own router instead.",
    ),
  ];
}

/** @param {string} title @param {string[]} lines */
const tips = (title, lines) =>
  card(
    title,
    h(
      "ol.venue-advice",
      null,
      lines.map((line) => h("li", null, line)),
    ),
    helpLink("venue#when-phones-cannot-connect", t("Read more")),
  );
