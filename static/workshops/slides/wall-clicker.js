// The clicker in the projector's window. The wall's own link can change nothing, so each press goes
// to the server by itself, with the facilitator's sign-in.

/** @import {DebriefGame} from "../../rooms/types.js" */
import { countInPreference } from "../../engine/rounds/count-in.js";
import { unfinishedIn } from "../../engine/rounds/unfinished.js";
import { loadGames } from "../../rooms/games.js";
import { connection } from "../../rooms/live.js";
import { post } from "../../rooms/transport/transports.js";
import { toast } from "../../survival/alerts.js";
import { newId } from "../../survival/browser-storage.js";
import { say, t } from "../../survival/text.js";
import { listenToClicker } from "./clicker.js";

// A press that takes longer than this to arrive would move the room when nobody expects it.
const SHELF_LIFE = 5000;

/** @param {string} path @param {Record<string, DebriefGame>} debriefs */
export function useClicker(path, debriefs) {
  let waiting = false;
  listenToClicker(
    debriefs,
    async ({ type, data }, room) => {
      if (waiting) return;
      waiting = true;
      const expires = Math.round(connection.now() + SHELF_LIFE);
      const onwards = type === "agenda.next";
      const objection = onwards && room.round?.seatless && (await objectionToNext(path));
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
  const frame = await post(path, { id: newId(), type: "look" });
  if (!frame) return t("The server cannot be reached. Press again.");
  if (!frame.room?.agenda?.next?.starts_round) return null;
  const unfinished = unfinishedIn(frame.room, await loadGames("dashboard"));
  return unfinished
    ? `${unfinished} ${t("This round has to be started from the dashboard.")}`
    : null;
}
