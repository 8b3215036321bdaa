// What is wrong with the tables, where the facilitator sees it before starting a round.

/** @import {FacilitatorView} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { badge } from "./badges.js";
import { asListed } from "./splitting.js";

// A smaller table is no game for a team, whichever is played.
const FEWEST = 4;
const MOST_LISTED = 12;

/** @param {FacilitatorView} room */
export const tableNotices = (room) => [room.guests.tables_waiting && waiting(), shortTables(room)];

const waiting = () =>
  h(
    ".notice.stack",
    null,
    h("p", null, t("The list came during a round, so people are not yet at its tables.")),
    h(".row", null, asListed()),
  );

/** @param {FacilitatorView} room */
function shortTables({ seating, guests }) {
  const short = seating.filter(
    ({ number, size }) => size > 0 && size < FEWEST && guests.awaited_at[number],
  );
  if (!short.length) return null;
  return h(
    "section.notice.stack.short-tables",
    { "aria-labelledby": "short-tables" },
    h(
      "p",
      null,
      h(
        "strong",
        { id: "short-tables" },
        tn(
          "{count} table is short of people.",
          "{count} tables are short of people.",
          short.length,
        ),
      ),
      " ",
      t("If the others do not come, move people or split the room into fewer tables."),
      " ",
      helpLink("tables#seating-people", t("Read more")),
    ),
    h(
      "ul.plain.row",
      null,
      short.slice(0, MOST_LISTED).map((table) => {
        const counts = { here: table.size, all: table.size + guests.awaited_at[table.number] };
        return h("li", { key: table.number }, badge(table), " ", t("{here} of {all} here", counts));
      }),
    ),
  );
}
