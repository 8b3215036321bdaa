// The links to a room: for the projector, for bankers and for colleagues.

/** @import {FacilitatorView} from "../views.js" */
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { linkOf, send } from "../dashboard/shared.js";
import { hidden } from "../hiding.js";

/** @param {string} label @param {string} path */
export const address = (label, path) =>
  field(label, { url: page.origin + path }, "url", { readonly: true, dir: "ltr" });

/** Someone else may have made and sent one a moment ago. @param {string} link */
export const createLink = (link) => send("link.create", { link, unless_present: true });

/** @param {string} user @param {string} name */
const removeCohost = (user, name) =>
  send(
    "cohost.remove",
    { user: +user },
    {
      done: t("{name} was removed. This room’s links no longer work, so make new ones.", { name }),
    },
  );

/** @param {FacilitatorView} room */
export const linkTools = (room) => [
  h("h3", null, t("Projector")),
  link(room, "projector", "/tv/", t("Shows the projector on a computer that is not signed in")),
  h("a.button", { href: `/rooms/${room.code}/sponsor/` }, t("Add a logo and a colour")),
  linkOf(room, "banker") && [
    h("h3", null, t("The banker’s screen")),
    link(room, "banker", "/banker/", t("For the bankers only")),
  ],
  h("h3", null, t("Co-facilitators")),
  Object.entries(room.cohosts).map(([user, name]) =>
    h(
      ".row.spread",
      { key: user },
      h("bdi", null, name),
      h("button.danger", { onclick: () => removeCohost(user, name) }, t("Remove")),
    ),
  ),
  link(room, "cohost", "/cohost/", t("Works once, for seven days")),
];

/** @param {FacilitatorView} room @param {string} kind @param {string} folder @param {string} label */
function link(room, kind, folder, label) {
  const token = linkOf(room, kind)?.token.replace(/(.{4})(?=.)/g, "$1-");
  if (!token && kind === "projector") return h("p.quiet", null, t("There is no projector link."));
  if (!token) return h("button", { onclick: () => createLink(kind) }, t("Invite a co-facilitator"));
  return h(
    ".row.ends",
    null,
    hidden.value ? h("p.quiet.grow", null, t("Hidden")) : address(label, `${folder}${token}/`),
    h("button.danger", { onclick: () => send("link.revoke", { link: kind }) }, t("Revoke")),
  );
}
