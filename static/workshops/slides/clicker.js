// A presenter's clicker, which to a browser is a keyboard. It does nothing while a round is open.

/** @import {Connection} from "../../rooms/transport/connection.js" */
/** @import {LargeView} from "../../rooms/views.js" */
import { placeIn } from "../../engine/rounds/slides.js";
import { toast } from "../../survival/alerts.js";
import { t } from "../../survival/text.js";
import { awaitsClosing } from "../questions/results.js";
import { passToTheWall } from "./blanking.js";
import { hasOverlay, slidesOf } from "./on-show.js";

/** @typedef {{type: string, data: object}} Press */

/** @type {Record<string, 1 | -1>} */
const SIDEWAYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
/** @type {Record<string, 1 | -1>} */
const UPRIGHT = { ArrowDown: 1, ArrowUp: -1 };
// The second of two quick presses could start a round, and nothing takes that back.
const DOUBLE_PRESS = 600;
const USES_ARROWS = "input:not([type=checkbox]), select, textarea, dialog, .scrolls";

/**
 * @template {LargeView} View
 * @param {Connection<View>} connection
 * @param {(press: Press, room: View) => unknown} send
 * @param {boolean} scrolls Whether this is the dashboard, which needs the up and down arrows.
 */
export function listenToClicker(connection, send, scrolls) {
  if (scrolls) passToTheWall(() => connection.room?.code);
  let pressedAt = -Infinity;
  addEventListener("keydown", (event) => {
    const direction = SIDEWAYS[event.key] ?? (scrolls ? undefined : UPRIGHT[event.key]);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const busy = event.target instanceof Element && event.target.closest(USES_ARROWS);
    const { room } = connection;
    if (!direction || modified || busy || !room || document.querySelector("dialog[open]")) return;
    const press = meaning(room, direction);
    const playing = room.agenda_at !== null && room.round && room.round.phase !== "ended";
    if (playing && !(scrolls && event.key.startsWith("Page")))
      toast(t("The clicker does nothing while a round is open."));
    if (!press) return;
    event.preventDefault();
    if (event.repeat || event.timeStamp - pressedAt < DOUBLE_PRESS) return;
    pressedAt = event.timeStamp;
    send(press, room);
  });
}

/** @param {LargeView} room @param {1 | -1} direction @returns {Press | null} */
function meaning(room, direction) {
  if (room.round && room.round.phase !== "ended") return null;
  if (direction > 0 && awaitsClosing(room.results))
    return { type: "question.close", data: { question: room.results?.question.id } };
  // Slides that the facilitator opened by hand are gone through, agenda or no agenda.
  const overlaid = hasOverlay(room);
  const byHand = !overlaid && room.slide !== null && !room.slide_topic;
  const all = overlaid ? [] : slidesOf(room);
  const wanted = placeIn(room, all) + direction;
  const agenda = room.agenda_at !== null;
  if (agenda && !(byHand && wanted >= 0 && wanted < all.length))
    return { type: direction > 0 ? "agenda.next" : "agenda.back", data: { at: room.agenda_at } };
  if (wanted < -1 || wanted >= all.length) return null;
  const data = wanted < 0 ? { slide: null } : { slide: wanted, table: room.slide_table };
  return { type: "slide.show", data };
}
