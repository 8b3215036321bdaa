// The room's list and its groups. Until it has either, this is one folded line.

/** @import {FacilitatorView} from "../../rooms/views.js" */
/** @import {Child} from "../../survival/dom.js" */
import { hidden } from "../../rooms/hiding.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { awaitedList } from "./awaited.js";
import { giving, lookAgain } from "./giving.js";
import { groupsForm } from "./groups.js";
import { openGuest } from "./guest-sheet.js";

const form = { search: "" };
/** The parts that the facilitator has opened or closed. @type {Record<string, boolean>} */
const unfolded = {};

/** @param {FacilitatorView} room */
export function guestTools(room) {
  const { listed, groups } = room.guests;
  if (listed) return whoHasNotCome(room);
  const title = groups.length
    ? tn("{count} group", "{count} groups", groups.length)
    : t("Use a list, or groups");
  return folded("details.card.tools", "unused", title, () => [
    h("p.quiet", null, t("With a list you can see who has not come, and plan the tables.")),
    giving(room),
    h("p.quiet", null, t("With no list, people can choose their group when they join.")),
    groupsForm(room),
  ]);
}

/** @param {FacilitatorView} room */
function whoHasNotCome(room) {
  const { listed, awaited } = room.guests;
  const title = awaited
    ? tn("{count} of {listed} has not come", "{count} of {listed} have not come", awaited, {
        listed,
      })
    : t("Everyone on the list has come");
  const link = (/** @type {string} */ page, /** @type {string} */ text) =>
    h("a.button", { href: `/rooms/${room.code}/${page}/`, target: "_blank" }, text);
  const body = () => [
    awaited > 0 && awaitedList(room, form, openGuest),
    h(".choice", null, link("cards", t("Name cards")), link("seating", t("Seating plan"))),
    h(
      "div",
      null,
      folded("details", "list", t("Change the list"), () => giving(room)),
      folded("details", "groups", t("Groups"), () => groupsForm(room)),
    ),
  ];
  // A laptop that is mirrored to the room does not show the list unasked.
  return folded("details.card.tools", "awaited", title, body, !room.round && !hidden.value);
}

/**
 * What is closed is not drawn, and so asks the server nothing.
 * @param {string} selector @param {string} key @param {string} title @param {() => Child} body
 */
function folded(selector, key, title, body, otherwise = false) {
  const open = unfolded[key] ?? otherwise;
  const ontoggle = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLDetailsElement) || target.open === open) return;
    unfolded[key] = target.open;
    if (target.open) lookAgain();
  };
  return h(
    selector,
    { key, open, ontoggle },
    h("summary", null, title),
    open && h(".stack", null, body()),
  );
}
