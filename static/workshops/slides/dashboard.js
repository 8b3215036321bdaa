// What the projector shows between rounds, with the controls that belong to it.

/** @import {FacilitatorView} from "../../rooms/views.js" */
import { needsNoPhones } from "../../engine/rounds/real-chips.js";
import { helpLink } from "../../help/link.js";
import { lookOf } from "../../rooms/dashboard/next-action.js";
import { send } from "../../rooms/dashboard/shared.js";
import { h } from "../../survival/dom.js";
import { say, t } from "../../survival/text.js";
import { questionControls, remarks, sendable, stillTyping } from "../questions/dashboard.js";
import { inbox } from "../questions/inbox.js";
import { writtenTools } from "../themes/dashboard.js";
import { onShow, slideCard } from "./on-show.js";

export const finish = () => send("slide.write", { purpose: "farewell" });

/** Only someone with a seat gets a page. @param {FacilitatorView} room */
export const finishLabel = (room) =>
  needsNoPhones(room) && !room.seats
    ? t("Finish, and thank everyone")
    : t("Finish, and offer everyone a page to keep");

/** @param {FacilitatorView} room */
export const filmAgain = ({ slide, slide_table: table, slide_topic: topic }) =>
  h("button", { onclick: () => send("slide.show", { slide, table, topic }) }, t("Replay the film"));

/** @param {FacilitatorView} room */
export function showing(room) {
  const shown = onShow(room);
  if (!shown) return null;
  const putAway = () => send("slide.put_away");
  const controls = [
    shown.film && filmAgain(room),
    room.results && questionControls(room, room.results),
    !room.agenda &&
      room.results?.question.commitment &&
      h("button", { class: lookOf(room, "finish"), onclick: finish }, finishLabel(room)),
    !room.agenda &&
      room.words?.purpose === "farewell" &&
      h(
        "a.button",
        { class: lookOf(room, "report"), href: `/rooms/${room.code}/sponsor/` },
        t("Open the report"),
      ),
    !room.agenda &&
      h("button", { class: lookOf(room, "put away"), onclick: putAway }, t("Back to the game")),
  ];
  const tools = room.results && writtenTools(room, room.results);
  // Until there is something to read, closing the question comes first.
  return [
    room.results && room.inbox && inbox(room, room.results.question.id, room.inbox),
    room.inbox && tools,
    h(
      ".stack.on-show",
      { key: "on show" },
      h(".row", null, h("strong.grow", null, t("On the projector")), controls),
      !room.agenda && stillTyping(room),
      room.silent_bots &&
        h("p.quiet", null, say(room.silent_bots), " ", helpLink("bots#questions", t("About bots"))),
      room.results && remarks(room.results),
      slideCard({ ...shown, body: shown.questions ? sendable(shown.questions) : shown.body }),
    ),
    !room.inbox && tools,
  ];
}
