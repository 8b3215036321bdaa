// What most workshops never need, behind one fold.

/** @import {FacilitatorView} from "../views.js" */
import { countInSwitch } from "../../engine/rounds/dashboard/starting.js";
import { guestTools } from "../../people/guests/dashboard.js";
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Fold } from "../../survival/fold.js";
import { t } from "../../survival/text.js";
import { chatTools } from "../../workshops/chat/dashboard.js";
import { improvising } from "../../workshops/improvising.js";
import { roomTools } from "../admin/dashboard.js";
import { adding } from "../seats/people.js";
import { tableTools } from "../tables/dashboard.js";
import { send } from "./shared.js";

const fold = new Fold("tools");

/** Who has not come stays in sight, once the room has a list. @param {FacilitatorView} room */
export const toolbox = (room) => [
  room.talk.allowed && chatTools(room),
  room.guests.listed > 0 && guestTools(room),
  fold.draw(
    ".card.tools.toolbox",
    {
      title: t("Tools"),
      inside: t("The lock, questions, breaks, tables, chat, bots, lists and links"),
    },
    toggle(t("Lock the room"), room.locked, (locked) => send("room.lock", { locked })),
    room.agenda && countInSwitch(),
    h(
      "div",
      null,
      improvising(room),
      tableTools(room),
      !room.talk.allowed && chatTools(room),
      adding(room),
      !room.guests.listed && guestTools(room),
      roomTools(room),
    ),
  ),
];
