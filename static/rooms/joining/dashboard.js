// The ways into a room: the code for phones, the projector's link, and links for colleagues.

/** @import {Link, Room} from "../types.js" */
import { field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { lookOf, projectorOpened } from "../dashboard/next-action.js";
import { linkOf, send } from "../dashboard/shared.js";
import { hidden } from "../hiding.js";
import { qr, spaced } from "./code.js";
import { copyButton, copyOutcome } from "./invitation.js";
import { newAddress } from "./new-address.js";

/** @type {RoomValues<string>} */
const titles = new RoomValues("title");

/** @param {string} label @param {string} path */
export const address = (label, path) =>
  field(label, { url: page.origin + path }, "url", { readonly: true, dir: "ltr" });

/** @param {Room} room */
export function joining(room) {
  const projector = linkOf(room, "projector");
  const look = lookOf(room, "projector");
  const onclick = () => {
    projectorOpened.value = true;
  };
  const nobodyJoins = room.phoneless && !room.seats;
  return h(
    "section.card.stack",
    { "aria-label": t("Joining") },
    nobodyJoins
      ? h("p", null, t("With real pieces nobody needs to join."))
      : h(
          ".joining",
          null,
          qr(),
          h("p", null, h("span.quiet", null, page.origin), h("span.code", null, spaced(room.code))),
        ),
    page.warning && h("p.notice.bad", null, page.warning),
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

/** @param {Room} room */
export function roomTools(room) {
  const typed = titles.of(room.title);
  const retitle = () =>
    typed.save((title) => send("room.retitle", { title }, { done: t("The title was saved.") }));
  return h(
    "details.card.tools",
    null,
    h("summary", null, t("Room and links")),
    h(
      ".stack",
      null,
      toggle(t("Lock the room"), room.locked, (locked) => send("room.lock", { locked })),
      toggle(t("People can change their own name"), room.renaming, (allowed) =>
        send("room.allow_renaming", { allowed }),
      ),
      h(
        "form.row.ends",
        { onsubmit: retitle },
        field(t("Title"), typed, "value"),
        h("button", { type: "submit" }, t("Save")),
      ),
      typed.clash(),
      h("a.button", { href: "/venue/" }, t("Check the venue")),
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
      h("a.button", { href: `/rooms/${room.code}/review/` }, t("Log, report and exports")),
    ),
  );
}

/** @param {Room} room @param {string} kind @param {string} folder @param {string} label */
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
