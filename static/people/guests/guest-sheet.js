// All that a facilitator can do about someone who has not come.

/** @import {FacilitatorView} from "../../rooms/views.js" */
/** @import {Place} from "../views.js" */
import { connection, send } from "../../rooms/dashboard/shared.js";
import { tableMenu } from "../../rooms/tables/menu.js";
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { wholeList } from "./awaited.js";
import { groupMenu } from "./groups.js";

/** As they were last fetched. @type {Place | null} */
let guest = null;

/** @param {Place} person */
export function openGuest(person) {
  guest = person;
  // A sheet shows what was last done, which would be read as done to this person.
  connection.outbox.done = null;
}

function close() {
  guest = null;
}

/** @param {FacilitatorView} room */
export function guestSheet(room) {
  if (!guest) return null;
  const { listed } = guest;
  const { answer, stale } = wholeList(room);
  if (answer && !stale) guest = answer.people.find((each) => each.listed === listed) ?? null;
  if (room.roster.some((row) => row.listed === listed)) guest = null;
  if (!guest) return null;
  const { name, table, group } = guest;
  const plan = (/** @type {object} */ change) =>
    send("guest.plan", { listed, ...change }, { done: t("The change was saved.") });
  const seat = () =>
    send("seat.add", { name, listed }, { done: t("They have a seat. You can act for them.") });
  return sheet(h("span.person", null, h("bdi", { translate: "no" }, name)), close, [
    h("p", null, t("They are on the list, and have not come yet.")),
    table && tableMenu(room, table, (to) => plan({ table: to })),
    groupMenu(room, group, (to) => plan({ group: to })),
    h(
      ".choice",
      null,
      h("button", { onclick: seat }, t("Give them a seat with no phone")),
      h(
        "a.button",
        { href: `/rooms/${room.code}/cards/?listed=${listed}`, target: "_blank" },
        t("Their name card"),
      ),
    ),
    h(
      ".row",
      null,
      h(
        "a.button",
        { href: `/rooms/${room.code}/erase/?listed=${listed}`, target: "_blank" },
        t("Erase this person…"),
      ),
    ),
  ]);
}
