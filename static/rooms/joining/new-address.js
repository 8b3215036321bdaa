// What the facilitator is told when the laptop changes network. A browser keeps a seat's cookie
// for one address, so at the new address every phone is a stranger.

/** @import {FacilitatorView} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { page, preference } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { connection } from "../live.js";

/** Where this room's phones took their seats. It outlasts a reload, and a restart of the laptop. */
const joinedAt = preference(`address of ${globalThis.location?.pathname}`, "");

/** @param {FacilitatorView} room */
export function newAddress(room) {
  if (page.warning) return null; // Between two networks there is no address to compare.
  const accept = () => {
    joinedAt.value = page.origin;
  };
  if (joinedAt.value === page.origin) return strandedHere();
  if (!joinedAt.value || !room.roster.some(({ bot, removed }) => !bot && !removed)) {
    accept();
    return null;
  }
  return h(
    ".notice.stack",
    { key: "new address", role: "alert" },
    h(
      "p.wraps",
      null,
      t(
        "The address has changed. Phones that joined at {address} may have lost their connection.",
        {
          address: joinedAt.value,
        },
      ),
    ),
    h(
      "p",
      null,
      t(
        "On the new network, people take their seats back with their personal codes. For anyone without one, choose their name in the list, and then “Move to a new phone”.",
      ),
    ),
    h(
      "p",
      null,
      t("Or go back to the old network. If the old address returns, phones keep their seats."),
      " ",
      helpLink("troubles#the-laptop", t("Read more")),
    ),
    h("button", { onclick: accept }, t("OK")),
  );
}

/** A page that was itself opened at the old address can no longer ask for the new one. */
function strandedHere() {
  const numeric = /^[\d.]+$/.test(location.hostname) && page.origin === location.origin;
  if (connection.online || !numeric || page.public) return null;
  const address = location.origin.replace(location.hostname, "localhost") + location.pathname;
  return h(
    "p.notice.wraps",
    null,
    t("If the computer that runs Survival has changed network, open {address} on that computer.", {
      address,
    }),
  );
}
