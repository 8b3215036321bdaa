// The way to carry on when the projector's or the banker's link has ended without anyone here asking.

/** @import {FacilitatorView} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { page, preference } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { linkOf } from "../dashboard/shared.js";
import { hidden } from "../hiding.js";
import { address, createLink } from "./dashboard.js";

/** The seq of the latest ending that was put away. */
const putAway = preference(`ended links ${page.live}`, 0, "sessionStorage");
/** They stay here once they are made again, so that the new links can be passed on. @type {Map<string, number>} */
const ended = new Map();

/** @param {FacilitatorView} room */
export function endedLinks(room) {
  for (const [kind, seq] of Object.entries(room.ended_links)) ended.set(kind, seq);
  const kinds = [...ended].filter(([, seq]) => seq > putAway.value).map(([kind]) => kind);
  if (!kinds.length) return null;
  const missing = kinds.filter((kind) => !linkOf(room, kind));
  const renew = () => Promise.all(missing.map(createLink));
  const done = () => {
    putAway.value = Math.max(...ended.values());
  };
  return h(
    "section.notice.stack",
    { key: "ended links", "aria-label": t("This room’s links") },
    h(
      "p",
      { role: "status" },
      missing.length
        ? t(
            "This room’s links have ended, because someone who knew them has left or has a new password. Any screen that used one has closed. Phones carry on as before.",
          )
        : t("The new links are ready. Open them on the screens that closed."),
      missing.length > 0 && [" ", helpLink("team#when-a-colleague-leaves", t("Read more"))],
    ),
    !missing.length && [
      kinds.includes("projector") && projector(room),
      kinds.includes("banker") && banker(room),
    ],
    h(
      ".row",
      null,
      missing.length
        ? [
            h("button.primary", { onclick: renew }, t("Make new links")),
            h("button", { onclick: done }, t("Not now")),
          ]
        : h("button", { onclick: done }, t("Done")),
    ),
  );
}

/** @param {FacilitatorView} room */
function projector(room) {
  const token = linkOf(room, "projector")?.token ?? "";
  const typed = `/tv/${token.replace(/(.{4})(?=.)/g, "$1-")}/`;
  return h(
    ".row.ends",
    null,
    h("a.button.primary", { href: `/tv/${token}/`, target: "_blank" }, t("Open the projector")),
    !hidden.value && address(t("Or type this on the projector’s computer"), typed),
  );
}

/** @param {FacilitatorView} room */
function banker(room) {
  if (hidden.value)
    return h("p", null, t("The banker’s link is hidden, because it can change the record."));
  return h(
    ".row",
    null,
    h("img.qr.banker-qr", {
      src: `/rooms/${room.code}/banker/qr.svg?${linkOf(room, "banker")?.token}`,
      alt: t("QR code for the banker’s screen"),
    }),
    h(
      "p.grow",
      null,
      t(
        "Each banker scans this with the same device as before. Entries that were still waiting there are then sent.",
      ),
    ),
  );
}
