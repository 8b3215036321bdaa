// The projector's slide on a participant's own device, for those who cannot see the projector.

/** @import {LargeView} from "../../rooms/views.js" */
import { debriefs } from "../../engine/game/debrief.js";
import { loadGames } from "../../rooms/games.js";
import { connection } from "../../rooms/live.js";
import { onChange } from "../../survival/alerts.js";
import { t } from "../../survival/text.js";
import { onShow, playing, slideCard } from "./on-show.js";

const slideChanged = onChange();

export const loadSlides = () => loadGames("debrief", debriefs);

/** @param {LargeView} room */
export function current(room) {
  // Every phone shows the facilitator's own words anyway. Others' answers wait for one's own.
  const shown = room.words ? null : onShow(room);
  slideChanged(shown?.key, () => scrollTo(0, 0));
  if (!shown || (room.question && !(room.question.named && connection.seat?.answer))) return null;
  return slideCard(
    room.question ? { ...shown, title: t("Everyone’s answers") } : playing(shown, room),
  );
}
