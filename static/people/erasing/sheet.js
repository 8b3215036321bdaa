// Erasing one person from the dashboard. It first says what goes and what stays.

/** @import {RosterRow} from "../../rooms/types.js" */
/** @import {FacilitatorView} from "../../rooms/views.js" */
import { opened, send } from "../../rooms/dashboard/shared.js";
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";

/** @param {RosterRow} row */
export function askToErase({ bot }) {
  const onclick = () => {
    opened.sheet = "erase";
  };
  return !bot && h(".row", null, h("button", { onclick }, t("Erase this person…")));
}

/** @param {FacilitatorView} room @param {RosterRow} row @param {() => void} close */
export function erasingSheet(room, row, close) {
  const { seat } = row;
  const erase = async () => {
    const done = t("That person has been erased from this room.");
    if ((await send("seat.erase", { seat }, { done })) && opened.seat === seat) close();
  };
  return sheet(
    person(row),
    close,
    [
      h("h3", null, t("What is erased")),
      h(
        "p",
        null,
        t(
          "Their name, ID, address and personal code are erased, with the answers that they gave by name and your messages to them. Their phone is signed out.",
        ),
        " ",
        t("What they typed in the chat and with their offers is erased."),
      ),
      h(
        "p",
        null,
        t(
          "Their anonymous answers go too, unless the question already has results. Then nothing says which answer was theirs, so it stays.",
        ),
      ),
      h("h3", null, t("What stays")),
      h(
        "p",
        null,
        t(
          "Their seat stays under a number, with its group, its table and its moves, so no game’s result changes.",
        ),
        " ",
        t(
          "Their name also stays wherever you or someone else typed it, as in an answer or on a slide.",
        ),
      ),
      row.playing &&
        room.round?.phase !== "ended" &&
        h(
          "p.notice",
          null,
          t("They are in this round, and their seat stays in it. Act for the seat, or remove it."),
        ),
      h("h3", null, t("Where else they may be")),
      h(
        "p",
        null,
        t(
          "They may also be on a saved list, in other rooms, and in downloads and backups. Erase them there as well.",
        ),
      ),
      h("p", null, h("strong", null, t("This cannot be undone."))),
    ],
    h("button.danger", { key: "erase", onclick: erase }, t("Erase this person")),
  );
}
