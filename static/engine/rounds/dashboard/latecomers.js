// Those who are in the room but not in the round, where the facilitator cannot miss them.

/** @import {RosterRow, Round} from "../../../rooms/types.js" */
/** @import {FacilitatorView} from "../../../rooms/views.js" */
import { dashboardScene, openSeat, send } from "../../../rooms/dashboard/shared.js";
import { badge, tableOf } from "../../../rooms/tables/badges.js";
import { h } from "../../../survival/dom.js";
import { person, t, tn } from "../../../survival/text.js";
import { games } from "../../game/dashboard.js";
import { hasRealChips } from "../real-chips.js";

const MOST_LISTED = 50;

/** @param {FacilitatorView} room @param {Round} round */
export function latecomers(room, round) {
  const waiting = room.roster.filter((row) => !row.playing && !row.removed && !row.sitting_out);
  if (!waiting.length || hasRealChips(round)) return null;
  const why = tooLate(room, round);
  return h(
    "section.notice.stack.latecomers",
    { "aria-labelledby": "latecomers" },
    h(
      "h2",
      { id: "latecomers" },
      tn("{count} person is waiting to play", "{count} people are waiting to play", waiting.length),
    ),
    why && h("p", null, why),
    h(
      "ul.plain.stack",
      null,
      waiting
        .slice(0, MOST_LISTED)
        .map((row) =>
          h(
            "li.row.spread",
            { key: row.seat },
            h(
              "span.row",
              null,
              person(row),
              row.table && badge(tableOf(room.seating, row.table), true),
            ),
            hasGame(round, row)
              ? dealIn(room, round, row.seat)
              : h("button", { onclick: () => openSeat(row.seat) }, t("Choose another table")),
          ),
        ),
    ),
  );
}

/** @param {FacilitatorView} room @param {Round} round @param {number} seat */
export function dealIn(room, round, seat) {
  if (hasRealChips(round)) return null;
  if (tooLate(room, round)) return h("button", { disabled: true }, t("Too late to deal in"));
  const row = room.roster[seat - 1];
  if (!hasGame(round, row))
    return h("p.notice", null, t("Their table is not playing. Choose another to deal them in."));
  const done = t("{name} is in the round.", { name: row });
  const onclick = () => send("round.deal_in", { seat }, { done });
  return h("button.primary", { onclick }, t("Deal in"));
}

/** A table that has finished, or was empty at the start, has none. @param {Round} round @param {RosterRow} row */
const hasGame = ({ standings }, { table }) =>
  !standings || standings.rows.some((each) => each.number === table && each.finished === null);

/** @param {FacilitatorView} room @param {Round} round */
const tooLate = (room, round) => games[round.game].seats.tooLate(dashboardScene(room, round));
