// What the last round would lose if the next one started now.

/** @import {FacilitatorView} from "../../rooms/views.js" */
import { t } from "../../survival/text.js";
import { games } from "../game/dashboard.js";
import { hasRealChips } from "./real-chips.js";

/** @param {FacilitatorView} room @returns {string} Empty if nothing. */
export function unfinishedIn({ round, bankers }) {
  if (!round) return "";
  const waiting =
    hasRealChips(round) &&
    bankers.offline > 0 &&
    t(
      "A banker is offline, and may have trades that are not in the record yet. Once the next round starts, they cannot be added.",
    );
  return [games[round.game].realChips.unfinished(round.view), waiting].filter(Boolean).join(" ");
}
