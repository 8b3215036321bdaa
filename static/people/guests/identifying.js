// On a seat's own sheet: their group, and who they are on the list.

/** @import {RosterRow} from "../../rooms/types.js" */
/** @import {FacilitatorView} from "../../rooms/views.js" */
/** @import {Place} from "../views.js" */
import { opened, send } from "../../rooms/dashboard/shared.js";
import { sheet } from "../../survival/controls.js";
import { asName, h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { awaitedList, wholeList } from "./awaited.js";
import { groupMenu } from "./groups.js";

const form = { search: "" };

/** @param {FacilitatorView} room @param {RosterRow} row */
export const theirGroup = (room, { seat, group }) =>
  groupMenu(room, group, (to) =>
    send("seat.set_group", { seat, group: to }, { done: t("The change was saved.") }),
  );

/** @param {FacilitatorView} room @param {RosterRow} row */
export function onTheList(room, { seat, listed, bot, removed }) {
  if (listed) {
    const name = wholeList(room).answer?.people.find((each) => each.listed === listed)?.name;
    const done = t("The person on the list is expected again.");
    const onclick = () => send("seat.identify", { seat, listed: null }, { done });
    return told(
      name
        ? t("They are on the list as {name}.", { name: asName(name) })
        : t("They are on the list."),
      h("button", { key: "not", onclick }, t("That is someone else")),
    );
  }
  if (bot || removed || !room.guests.awaited) return null;
  const onclick = () => {
    opened.sheet = "identify";
    form.search = "";
  };
  return told(
    t("They were not found on the list."),
    h("button", { key: "find", onclick }, t("Find them on the list…")),
  );
}

/** @param {string} text @param {ReturnType<typeof h>} button */
const told = (text, button) => h(".row", null, h("p.grow.wraps", null, text), button);

/** @param {FacilitatorView} room @param {RosterRow} row @param {() => void} close */
export function identifyingSheet(room, row, close) {
  const back = () => {
    opened.sheet = "menu";
  };
  const choose = async (/** @type {Place} */ { listed }) => {
    if ((await send("seat.identify", { seat: row.seat, listed })) && opened.seat === row.seat)
      back();
  };
  return sheet(
    person(row),
    close,
    [
      h("p", null, t("Who is this? They keep their name, and get that person’s group and table.")),
      awaitedList(room, form, choose),
    ],
    h("button", { key: "back", onclick: back }, t("Back")),
  );
}
