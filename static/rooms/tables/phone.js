// A phone says when its table has finished and where to sit next, and may let its player choose.

/** @import {Connection} from "../transport/connection.js" */
/** @import {Round, Seat} from "../types.js" */
/** @import {RoomView} from "../views.js" */
/** @import {Table} from "./badges.js" */
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { duration, t, tn } from "../../survival/text.js";
import { lookUp } from "../transport/look-up.js";
import { badge } from "./badges.js";

/** Who opened the list, and after how many rounds. The next round closes it. */
let choosing = "";

function close() {
  choosing = "";
}

/** A card that was scanned is acted on once, and not again after a reload or a shuffle. */
function forgetScan() {
  page.scanned = null;
  history.replaceState(null, "", location.pathname);
}

/** @param {Connection} connection @param {number} table */
async function moveTo(connection, table) {
  const about = t("Move to table {number}.", { number: table });
  if (await connection.send("seat.choose_table", { table }, { about })) close();
  forgetScan();
}

/** @param {Connection} connection @param {RoomView} room @param {Seat} seat */
export function ownTable(connection, room, { table, who }) {
  if (!table) return null;
  if (page.scanned === table.number) forgetScan();
  const scanned = room.choosing && page.scanned <= room.tables && page.scanned;
  const moment = `${who.seat} ${room.round?.number}`;
  const choose = () => {
    choosing = moment;
  };
  return h(
    "section.card.stack.centred",
    { key: "table" },
    h("h2", null, t("Your table")),
    h("p.headline", null, badge(table)),
    scanned &&
      h(
        "button.primary",
        { onclick: () => moveTo(connection, scanned) },
        t("Move to table {number}", { number: scanned }),
      ),
    room.choosing && h("button", { onclick: choose }, t("Choose another table")),
    choosing === moment && room.choosing && chooser(connection, room, table),
  );
}

/** @param {Connection} connection @param {RoomView} room @param {Table} own */
function chooser(connection, room, own) {
  /** @type {(Table & {size: number})[] | undefined} */
  const tables = lookUp(connection.ask, "tables", {}, room);
  const row = (/** @type {Table & {size: number}} */ table) =>
    h(
      "button.table-choice",
      {
        key: table.number,
        disabled: table.number === own.number,
        onclick: () => moveTo(connection, table.number),
      },
      badge(table),
      h("span", null, tn("{count} person", "{count} people", table.size)),
    );
  return sheet(
    t("Choose another table"),
    close,
    tables ? tables.map(row) : h("p", null, t("Loading…")),
  );
}

/** @param {Round} round @param {boolean} othersPlayOn */
export function tableEnding({ finished, stopped }, othersPlayOn) {
  if (finished === null) return null;
  const time = duration(finished);
  const text = stopped
    ? t("The facilitator stopped your table’s game after {time}.", { time })
    : t("Your table finished in {time}.", { time });
  return h(
    "p.notice",
    { role: "status", class: !stopped && "good" },
    h("strong", null, text),
    " ",
    othersPlayOn && t("The other tables are still playing."),
  );
}
