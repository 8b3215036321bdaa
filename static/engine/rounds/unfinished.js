// What the last round would lose if the next one started now.

/** @import {DashboardGame, Room} from "../../rooms/types.js" */
import { t } from "../../survival/text.js";

/** @param {Room} room @param {Record<string, DashboardGame>} games @returns {string} Empty if nothing. */
export function unfinishedIn({ round, bankers }, games) {
  if (!round) return "";
  const waiting =
    round.seatless &&
    bankers.offline > 0 &&
    t(
      "A banker is offline, and may have trades that are not in the record yet. Once the next round starts, they cannot be added.",
    );
  return [games[round.game].unfinished?.(round.view), waiting].filter(Boolean).join(" ");
}
