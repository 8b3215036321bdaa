// All that a facilitator can do about one seat.

/** @import {RosterRow} from "../types.js" */
/** @import {FacilitatorView} from "../views.js" */
import { games } from "../../engine/game/dashboard.js";
import { dealIn } from "../../engine/rounds/dashboard/latecomers.js";
import { askToErase, erasingSheet } from "../../people/erasing/sheet.js";
import { identifyingSheet, onTheList, theirGroup } from "../../people/guests/identifying.js";
import { field, sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { dashboardScene, linkOf, opened, send } from "../dashboard/shared.js";
import { address } from "../links/dashboard.js";
import { noteForm } from "../notes/dashboard.js";
import { tableMenu } from "../tables/menu.js";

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

let lastName = "";

/** A name that is changed or erased elsewhere must not linger in the field. @param {string} name */
function followName(name) {
  if (opened.name === lastName) opened.name = name;
  lastName = name;
}

/** @param {FacilitatorView} room */
export function personSheet(room) {
  const row = room.roster[opened.seat - 1];
  if (!row) return null;
  followName(row.name);
  const round = room.round?.phase === "ended" ? null : room.round;
  const game = round && games[round.game];
  // At tables, the game's tools wait for this seat's own table, and end when it has finished.
  const here = round && (!round.table || (round.table === row.table && round.finished === null));
  const scene = here ? dashboardScene(room, round) : null;
  const departure = scene && game?.seats.beforeRemoval(scene, row.seat);
  if (opened.sheet === "erase") return erasingSheet(room, row, close);
  if (row.removed) {
    return sheet(
      person(row),
      close,
      [renaming(), onTheList(room, row), departure, askToErase(row)],
      act("seat.readmit", t("Let them back in"), "primary"),
    );
  }
  if (opened.sheet === "remove") {
    const effect = h("p", null, t("Their phone is shut out. You can let them back in later."));
    const remove = async () => {
      const ready = !scene || !game || (await game.seats.prepareRemoval(scene, row.seat));
      const done = t("{name} was removed from the room.", { name: row });
      if (ready && (await send("seat.remove", { seat: row.seat }, { done }))) {
        if (opened.seat === row.seat) close();
      }
    };
    return sheet(
      person(row),
      close,
      [effect, departure],
      h("button.primary", { onclick: remove }, t("Remove")),
    );
  }
  if (opened.sheet === "identify") return identifyingSheet(room, row, close);
  if (opened.sheet === "move") return sheet(person(row), close, moving(room, row));
  return sheet(person(row), close, [
    renaming(),
    onTheList(room, row),
    row.table && !(round && row.playing) && seatedAt(room, row),
    theirGroup(room, row),
    !row.bot && noteForm(t("Message to this player"), opened, row.seat),
    scene && row.playing && game?.seats.tools(scene, row.seat),
    h(".choice", null, round && !row.playing && dealIn(room, round, row.seat), actions(room, row)),
    askToErase(row),
  ]);
}

/** @param {FacilitatorView} room @param {RosterRow} row */
function seatedAt(room, row) {
  return tableMenu(room, row.table ?? 1, (table) => {
    const done = t("{name} moved to table {number}.", { name: row, number: table });
    return send("seat.set_table", { seat: row.seat, table }, { done });
  });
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

/** @param {FacilitatorView} room @param {RosterRow} row */
function actions(room, { seat, bot, sitting_out }) {
  const move = () =>
    sendAbout("link.create", { link: "seat" }, () => Object.assign(opened, { sheet: "move" }));
  const askToRemove = () => {
    opened.sheet = "remove";
  };
  return [
    h(
      "a.button",
      { href: `/rooms/${room.code}/seats/${seat}/`, target: "_blank" },
      t("Act for them"),
    ),
    sitting_out
      ? act("seat.sit_in", t("Back in from the next round"))
      : act("seat.sit_out", t("Sit out from the next round")),
    h("button", { onclick: move }, t("Move to a new phone")),
    !bot &&
      h(
        "a.button",
        { href: `/rooms/${room.code}/cards/?seat=${seat}`, target: "_blank" },
        t("Personal code"),
      ),
    h("button.danger", { onclick: askToRemove }, t("Remove…")),
  ];
}

/** @param {FacilitatorView} room @param {RosterRow} row */
function moving(room, { seat, moves = 0 }) {
  if (moves > opened.moves) {
    return h("p.notice.good", { role: "status" }, t("The seat has moved to the new phone."));
  }
  const link = linkOf(room, "seat", seat);
  if (!link) {
    return [
      h("p", null, t("The seat has not moved, and there is no code waiting for it.")),
      h(
        "button",
        { onclick: () => send("link.create", { link: "seat", seat }) },
        t("Make a new code"),
      ),
    ];
  }
  const src = `/rooms/${room.code}/seats/${seat}/qr.svg?${link.expires}`;
  return [
    h("p", null, t("Scan this with the new phone. It works once, for ten minutes.")),
    h("img.qr.handover", { src, alt: t("QR code that moves this seat") }),
    address(t("Or open this address"), `/seat/${link.token}/`),
  ];
}
