// The clicker in the projector's window. The wall's own link can change nothing, so each press goes
// to the server by itself, with the facilitator's sign-in.

/** @import {Connection} from "../../rooms/transport/connection.js" */
/** @import {Frame} from "../../rooms/types.js" */
/** @import {FacilitatorView, ProjectorView} from "../../rooms/views.js" */
import { games } from "../../engine/game/dashboard.js";
import { countInPreference } from "../../engine/rounds/count-in.js";
import { hasRealChips } from "../../engine/rounds/real-chips.js";
import { unfinishedIn } from "../../engine/rounds/unfinished.js";
import { loadGames } from "../../rooms/games.js";
import { post } from "../../rooms/transport/transports.js";
import { toast } from "../../survival/alerts.js";
import { newId } from "../../survival/browser-storage.js";
import { say, t } from "../../survival/text.js";
import { listenToClicker } from "./clicker.js";

// A press that takes longer than this to arrive would move the room when nobody expects it.
const EXPIRES_AFTER = 5000;

/** @param {Connection<ProjectorView>} connection @param {string} path */
export function useClicker(connection, path) {
  let waiting = false;
  listenToClicker(
    connection,
    async ({ type, data }, room) => {
      if (waiting) return;
      waiting = true;
      const expires = Math.round(connection.now() + EXPIRES_AFTER);
      const onwards = type === "agenda.next";
      const objection = onwards && hasRealChips(room.round) && (await objectionToNext(path));
      if (objection) {
        waiting = false;
        toast(objection);
        return;
      }
      const frame = await post(path, {
        id: newId(),
        type,
        round: room.round?.number ?? 0,
        expires,
        data: onwards && countInPreference().value ? { ...data, count_in: true } : data,
      });
      waiting = false;
      const reason = frame?.bye ?? frame?.reply?.reason;
      if (!frame) toast(t("The server cannot be reached. Press again."));
      // A game's warning about its set-up would give the room the answer.
      else if (reason?.phrase.values.warning)
        toast(t("This round has to be started from the dashboard."));
      else if (reason) toast(say(reason.phrase));
    },
    false,
  );
}

/**
 * Only a facilitator's view says whether Next starts a round, so that is fetched first.
 * @param {string} path @returns {Promise<string | null>}
 */
async function objectionToNext(path) {
  /** @type {Frame<FacilitatorView> | null} */
  const frame = await post(path, { id: newId(), type: "look" });
  if (!frame) return t("The server cannot be reached. Press again.");
  if (!frame.room?.agenda?.next?.starts_round) return null;
  await loadGames("dashboard", games);
  const unfinished = unfinishedIn(frame.room);
  return unfinished
    ? `${unfinished} ${t("This round has to be started from the dashboard.")}`
    : null;
}
