// The ways into a room: the code for phones, and the projector's link.

import { needsNoPhones } from "../../engine/rounds/real-chips.js";
/** @import {FacilitatorView} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { lookOf, projectorOpened } from "../dashboard/next-action.js";
import { linkOf } from "../dashboard/shared.js";
import { createLink } from "../links/dashboard.js";
import { qr, spaced } from "./code.js";
import { copyButton, copyOutcome } from "./invitation.js";
import { newAddress } from "./new-address.js";

/** @param {FacilitatorView} room */
export function joining(room) {
  const projector = linkOf(room, "projector");
  const look = lookOf(room, "projector");
  const onclick = () => {
    projectorOpened.value = true;
  };
  const nobodyJoins = needsNoPhones(room) && !room.seats;
  return h(
    "section.card.stack",
    { "aria-label": t("Joining") },
    nobodyJoins
      ? h("p", null, t("With real chips nobody needs to join."))
      : h(
          ".joining",
          null,
          qr(),
          h("p", null, h("span.quiet", null, page.origin), h("span.code", null, spaced(room.code))),
        ),
    page.warning &&
      h("p.notice.bad", null, page.warning, " ", helpLink("venue#when-phones-cannot-connect")),
    newAddress(room),
    room.locked && h("p.notice", null, t("The room is locked, so nobody new can join.")),
    h(
      ".ways-in",
      null,
      projector
        ? h(
            "a.button",
            { class: look, href: `/tv/${projector.token}/`, target: "_blank", onclick },
            t("Open the projector"),
          )
        : h(
            "button",
            { class: look, onclick: () => createLink("projector") },
            t("Make a projector link"),
          ),
      !nobodyJoins && copyButton(room),
    ),
    copyOutcome(room),
  );
}
