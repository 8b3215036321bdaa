// The link and the code, copied as one message for a chat or an email.

/** @import {FacilitatorView} from "../views.js" */
import { copy } from "../../survival/clipboard.js";
import { passageField } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page, redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

const CONFIRMED_FOR = 8000;

/** @type {"copied" | "refused" | null} */
let outcome = null;
let forgetting = 0;

/** The link has a line to itself, so that no chat takes a full stop for part of it. @param {FacilitatorView} room */
const invitation = ({ code }) =>
  [
    t("Open this link to join:"),
    `${page.origin}/join/${code}/`,
    t("The room’s code is {code}.", { code }),
  ].join("\n");

/** @param {FacilitatorView} room */
export function copyButton(room) {
  const onclick = async () => {
    clearTimeout(forgetting);
    outcome = (await copy(invitation(room))) ? "copied" : "refused";
    if (outcome === "copied") forgetting = setTimeout(forget, CONFIRMED_FOR);
  };
  return h("button", { onclick }, t("Copy invitation"));
}

function forget() {
  outcome = null;
  redraw();
}

/** @param {FacilitatorView} room */
export function copyOutcome(room) {
  if (outcome === "copied")
    return h("p.notice.good", { role: "alert" }, t("The link and the code are copied."));
  const label = t("This browser would not copy the invitation. Copy it from here.");
  return outcome && passageField(label, { text: invitation(room) }, "text", { readonly: true });
}
