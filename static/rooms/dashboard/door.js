// The ways into a room: the code for phones, the projector's link, and links for colleagues.

/** @import {Room} from "../types.js" */
import { field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { hidden } from "../hiding.js";
import { qr, spaced } from "../joining.js";
import { connection } from "../live.js";
import { send } from "./shared.js";

/** @type {{title: string | undefined}} */
const form = { title: undefined };

/** @param {Room} room @param {string} kind @param {number | null} [seat] */
export const linkOf = (room, kind, seat = null) =>
  room.links.find(
    (link) =>
      link.kind === kind && link.seat === seat && (link.expires ?? Infinity) > connection.now(),
  );

/** @param {string} label @param {string} path */
export const address = (label, path) =>
  field(label, { url: page.origin + path }, "url", { readonly: true, dir: "ltr" });

/** @param {Room} room */
export function joining(room) {
  const projector = linkOf(room, "projector");
  return h(
    "section.card.stack",
    { "aria-label": t("Joining") },
    h(
      ".joining",
      null,
      qr(),
      h("p", null, h("span.quiet", null, page.origin), h("span.code", null, spaced(room.code))),
    ),
    page.warning && h("p.notice.bad", null, page.warning),
    projector &&
      h("a.button", { href: `/tv/${projector.token}/`, target: "_blank" }, t("Open the projector")),
  );
}

/** @param {Room} room */
export function roomTools(room) {
  form.title ??= room.title;
  return h(
    "details.card.tools",
    null,
    h("summary", null, t("Room and links")),
    h(
      ".stack",
      null,
      toggle(t("Lock the room"), room.locked, (locked) => send("room.lock", { locked })),
      h(
        "form.row.ends",
        { onsubmit: () => send("room.retitle", { title: form.title }) },
        field(t("Title"), form, "title"),
        h("button", { type: "submit" }, t("Save")),
      ),
      h("h3", null, t("Projector")),
      link(room, "projector", "/tv/", t("Read-only, for a computer that is not signed in")),
      h("h3", null, t("Co-facilitators")),
      Object.entries(room.cohosts).map(([user, name]) =>
        h(
          ".row.spread",
          { key: user },
          h("bdi", null, name),
          h(
            "button.danger",
            { onclick: () => send("cohost.remove", { user: +user }) },
            t("Remove"),
          ),
        ),
      ),
      link(room, "cohost", "/cohost/", t("Works once, for seven days")),
      h("a.button", { href: `/rooms/${room.code}/review/` }, t("Log, report and exports")),
    ),
  );
}

/** @param {Room} room @param {string} kind @param {string} folder @param {string} label */
function link(room, kind, folder, label) {
  const token = linkOf(room, kind)?.token.replace(/(.{4})(?=.)/g, "$1-");
  const create = kind === "cohost" ? t("Invite a co-facilitator") : t("Make a projector link");
  if (!token) return h("button", { onclick: () => send("link.create", { link: kind }) }, create);
  return h(
    ".row.ends",
    null,
    hidden.value ? h("p.quiet.grow", null, t("Hidden")) : address(label, `${folder}${token}/`),
    h("button.danger", { onclick: () => send("link.revoke", { link: kind }) }, t("Revoke")),
  );
}
