// All that a facilitator can do about one seat.

/** @import {Room, RosterRow} from "../types.js" */
import { field, sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { address, linkOf } from "./door.js";
import { noteForm } from "./round.js";
import { dashboardScene, games, opened, send } from "./shared.js";

function close() {
  opened.seat = 0;
}

/**
 * A late answer must not touch the sheet of whoever has been opened since.
 * @param {string} type @param {object} [data] @param {() => void} [then]
 */
async function sendAbout(type, data, then = close) {
  const { seat } = opened;
  if ((await send(type, { seat, ...data })) && opened.seat === seat) then();
}

/** A button that sends one command about the open seat. @param {string} type @param {string} label */
const act = (type, label, look = "") =>
  h("button", { class: look, onclick: () => sendAbout(type) }, label);

/** @param {Room} room */
export function personSheet(room) {
  const row = room.roster[opened.seat - 1];
  if (!row) return null;
  const round = room.round?.phase === "ended" ? null : room.round;
  const game = round && games[round.game];
  const scene = round && dashboardScene(room, round);
  const departure = scene && game?.beforeRemoval(scene, row.seat);
  if (row.removed) {
    return sheet(
      person(row),
      close,
      [renaming(), departure],
      act("seat.readmit", t("Readmit"), "primary"),
    );
  }
  if (opened.step === "remove") {
    const effect = h(
      "p",
      null,
      t("Their phone is shut out. You can readmit them, with nothing lost."),
    );
    return sheet(
      person(row),
      close,
      [effect, departure],
      act("seat.remove", t("Remove"), "primary"),
    );
  }
  if (opened.step === "move") return sheet(person(row), close, moving(room, row));
  return sheet(person(row), close, [
    renaming(),
    !row.bot && noteForm(t("Message to this player"), opened, row.seat),
    scene && row.playing && game?.seatTools(scene, row.seat),
    h(
      ".choice",
      null,
      round && !row.playing && act("round.deal_in", t("Deal in"), "primary"),
      actions(room, row),
    ),
  ]);
}

function renaming() {
  const onsubmit = () => sendAbout("seat.rename", { name: opened.name });
  return h(
    "form.row.ends",
    { onsubmit },
    field(t("Name"), opened, "name", { required: true }),
    h("button", { type: "submit" }, t("Rename")),
  );
}

/** @param {Room} room @param {RosterRow} row */
function actions(room, { seat, hosted, bot, sitting_out }) {
  const move = () =>
    sendAbout("link.create", { link: "seat" }, () => Object.assign(opened, { step: "move" }));
  const askToRemove = () => {
    opened.step = "remove";
  };
  return [
    hosted &&
      !bot &&
      h(
        "a.button",
        { href: `/rooms/${room.code}/seats/${seat}/`, target: "_blank" },
        t("Act for them"),
      ),
    sitting_out
      ? act("seat.sit_in", t("Back in from the next round"))
      : act("seat.sit_out", t("Sit out from the next round")),
    h("button", { onclick: move }, t("Move to a new phone")),
    h("button.danger", { onclick: askToRemove }, t("Remove…")),
  ];
}

/** @param {Room} room @param {RosterRow} row */
function moving(room, { seat }) {
  const link = linkOf(room, "seat", seat);
  if (!link) return h("p", null, t("No code is waiting: it has been used, or has expired."));
  const src = `/rooms/${room.code}/seats/${seat}/qr.svg?${link.expires}`;
  return [
    h("p", null, t("Scan this with the new phone. It works once, for ten minutes.")),
    h("img.qr.handover", { src, alt: t("QR code that moves this seat") }),
    address(t("Or open this address"), `/seat/${link.token}/`),
  ];
}
