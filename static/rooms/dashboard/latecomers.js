// Those who are in the room but not in the round, where the facilitator cannot miss them.

/** @import {Room, Round} from "../types.js" */
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { badge, tableOf } from "../tables.js";
import { dashboardScene, games, send } from "./shared.js";

const MOST_LISTED = 50;

/** @param {Room} room @param {Round} round */
export function latecomers(room, round) {
  const waiting = room.roster.filter((row) => !row.playing && !row.removed && !row.sitting_out);
  if (!waiting.length) return null;
  const why = tooLate(room, round);
  return h(
    "section.notice.stack.latecomers",
    { "aria-labelledby": "latecomers" },
    h("h2", { id: "latecomers" }, t("Waiting to play: {count}", { count: waiting.length })),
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
            dealIn(room, round, row.seat),
          ),
        ),
    ),
  );
}

/** @param {Room} room @param {Round} round @param {number} seat */
export function dealIn(room, round, seat) {
  if (tooLate(room, round)) return h("button", { disabled: true }, t("Too late to deal in"));
  const done = t("{name} is in the round.", { name: room.roster[seat - 1] });
  const onclick = () => send("round.deal_in", { seat }, { done });
  return h("button.primary", { onclick }, t("Deal in"));
}

/** @param {Room} room @param {Round} round */
const tooLate = (room, round) => games[round.game].tooLate?.(dashboardScene(room, round));
