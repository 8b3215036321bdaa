// Removing many seats at once, as after someone has filled the room for a joke.

/** @import {RosterRow} from "../types.js" */
/** @import {FacilitatorView} from "../views.js" */
import { sheet, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { person, t, tn } from "../../survival/text.js";
import { send } from "../dashboard/shared.js";

/** Those who were listed when the sheet opened, and the ticked ones. @type {{listed: Set<number>, ticked: Set<number>} | null} */
let open = null;

/** @param {RosterRow[]} rows */
export function chooseWhomToRemove(rows) {
  open = { listed: new Set(rows.map(({ seat }) => seat)), ticked: new Set() };
}

function close() {
  open = null;
}

/** @param {FacilitatorView} room */
export function removalSheet(room) {
  if (!open) return null;
  const { listed, ticked } = open;
  const rows = room.roster.filter((row) => listed.has(row.seat) && !row.removed);
  const chosen = rows.filter(({ seat }) => ticked.has(seat));
  const [seats, count] = [chosen.map(({ seat }) => seat), chosen.length];
  /** @param {string} label @param {RosterRow[]} some */
  const tick = (label, some) => {
    const onclick = () => {
      ticked.clear();
      for (const { seat } of some) ticked.add(seat);
    };
    return h("button", { onclick }, label);
  };
  const remove = async () => {
    const done = tn(
      "{count} person was removed. You can let them back in from the list.",
      "{count} people were removed. You can let them back in from the list.",
      count,
    );
    if (await send("seat.remove_many", { seats }, { done })) close();
  };
  const inRound = room.round?.phase !== "ended" && chosen.some((row) => row.playing);
  return sheet(
    t("Remove several people"),
    close,
    [
      h(
        ".choice",
        null,
        tick(
          t("Tick those who are offline"),
          rows.filter((row) => !row.connected && !row.hosted),
        ),
        tick(t("Tick all"), rows),
        tick(t("Tick none"), []),
      ),
      !room.locked && h("p.quiet", null, t("They can join again unless you lock the room.")),
      inRound &&
        h(
          "p.notice",
          null,
          t(
            "Some of them are playing. Removing them may end the round, or put the goal out of reach.",
          ),
        ),
      h(
        "ul.plain",
        null,
        rows.map((row) => {
          const change = (/** @type {boolean} */ on) => ticked[on ? "add" : "delete"](row.seat);
          return h("li", { key: row.seat }, toggle(person(row), ticked.has(row.seat), change));
        }),
      ),
    ],
    h(
      "button.primary",
      { disabled: !count, onclick: remove },
      tn("Remove {count} person", "Remove {count} people", count),
    ),
  );
}
