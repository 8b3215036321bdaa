// The projector's slide on a participant's own device, for those who cannot see the projector.

/** @import {DebriefGame, Room} from "../../rooms/types.js" */
import { loadGames } from "../../rooms/games.js";
import { connection } from "../../rooms/live.js";
import { onChange } from "../../survival/alerts.js";
import { t } from "../../survival/text.js";
import { onShow, slideCard } from "./on-show.js";

/** @type {Record<string, DebriefGame>} */
const debriefs = await loadGames("debrief");
const slideChanged = onChange();

/** @param {Room} room */
export function current(room) {
  // Every phone shows the facilitator's own words anyway. Others' answers wait for one's own.
  const shown = room.words ? null : onShow(room, debriefs);
  slideChanged(shown?.key, () => scrollTo(0, 0));
  if (!shown || (room.question && !(room.question.named && connection.seat?.answer))) return null;
  return slideCard(room.question ? { ...shown, title: t("Everyone’s answers") } : shown);
}
