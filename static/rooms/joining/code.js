// How phones find this room. On localhost that depends on the laptop's network, which can change.

import { h } from "../../survival/dom.js";
import { page, redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

const LOOK_EVERY = 5000;

export const qr = () => h("img.qr", { src: page.qr, alt: t("QR code for joining this room") });

/** A code in two halves, easier to read out. @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Something to be typed exactly as it stands, in whatever language the page is. @param {string} text */
export const verbatim = (text) => h("bdi", { dir: "ltr", translate: "no" }, text);

async function lookAgain() {
  const answer = await fetch("?joining").catch(() => null);
  if (answer?.ok && !answer.redirected) Object.assign(page, await answer.json().catch(() => null));
  redraw();
}

export function followAddress() {
  if (page.origin === location.origin && !page.warning) return;
  setInterval(lookAgain, LOOK_EVERY);
  addEventListener("online", lookAgain);
}
