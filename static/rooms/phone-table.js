// A phone says when its table has finished and where to sit next, and may let its player choose.

/** @import {Room, Round, Seat} from "./types.js" */
/** @import {Table} from "./tables.js" */
import { sheet } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { duration, t } from "../survival/text.js";
import { connection } from "./live.js";
import { lookUp } from "./look-up.js";
import { badge } from "./tables.js";

/** How many rounds had been played when the list was opened. The next one closes it. */
let choosingAfter = -1;

function close() {
  choosingAfter = -1;
}

/** A card that was scanned is acted on once, and not again after a reload or a shuffle. */
function forgetScan() {
  page.scanned = null;
  history.replaceState(null, "", location.pathname);
}

/** @param {number} table */
async function moveTo(table) {
  const about = t("Move to table {number}.", { number: table });
  if (await connection.send("seat.choose_table", { table }, { about })) close();
  forgetScan();
}

/** @param {Room} room @param {Seat} seat */
export function ownTable(room, { table }) {
  if (!table) return null;
  if (page.scanned === table.number) forgetScan();
  const scanned = room.choosing && page.scanned <= room.tables && page.scanned;
  const played = room.round?.number ?? 0;
  const choose = () => {
    choosingAfter = played;
  };
  return h(
    "section.card.stack.centred",
    { key: "table" },
    h("h2", null, t("Your table")),
    h("p.headline", null, badge(table)),
    scanned &&
      h(
        "button.primary",
        { onclick: () => moveTo(scanned) },
        t("Move to table {number}", { number: scanned }),
      ),
    room.choosing && h("button", { onclick: choose }, t("Choose another table")),
    choosingAfter === played && room.choosing && chooser(room, table),
  );
}

/** @param {Room} room @param {Table} own */
function chooser(room, own) {
  /** @type {(Table & {size: number})[] | undefined} */
  const tables = lookUp(connection.ask, "tables", {}, room);
  const row = (/** @type {Table & {size: number}} */ table) =>
    h(
      "button.table-choice",
      {
        key: table.number,
        disabled: table.number === own.number,
        onclick: () => moveTo(table.number),
      },
      badge(table),
      h("span", null, t("People: {count}", { count: table.size })),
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
