// The clicker in the projector's window. The wall's own link can change nothing, so each press goes
// to the server by itself, with the facilitator's sign-in.

/** @import {DebriefGame} from "../rooms/types.js" */
import { connection } from "../rooms/live.js";
import { newId } from "../rooms/outbox.js";
import { post } from "../rooms/transports.js";
import { toast } from "../survival/alerts.js";
import { say, t } from "../survival/text.js";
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
      const frame = await post(path, {
        id: newId(),
        type,
        round: room.round?.number ?? 0,
        expires,
        data,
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
