// The facilitator's note to everyone, on the wall.

/** @import {ProjectorView} from "../views.js" */
import { h } from "../../survival/dom.js";
import { isFresh } from "./fresh.js";

/** @param {ProjectorView} room */
export const note = (room) =>
  room.note && isFresh(room.note) && h("p.notice.centred", null, h("bdi", null, room.note.text));
