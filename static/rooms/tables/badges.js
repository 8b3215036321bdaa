// How a table is known on every screen: by its name, and by a colour with a symbol.

/** @import {Round} from "../types.js" */
import { h } from "../../survival/dom.js";
import { duration, t, tn } from "../../survival/text.js";

/** @typedef {{number: number, name: string}} Table */

const COLOURS = 10;
const SYMBOLS = [..."🦊🐬🐸🦉🐙🐝🦋🐢🦁🐧🍎🌵🌻🍄🍋🌙🔥🎈🎸🚀⛵🔔🔑💎🎯"];

/** @param {Table} table */
export const tableName = ({ number, name }) => name || t("Table {number}", { number });

/** No two of 250 tables have both the same colour and the same symbol. @param {number} number */
export function lookOf(number) {
  const place = number - 1;
  const symbol = SYMBOLS[(place + Math.floor(place / 50)) % SYMBOLS.length];
  return { symbol, style: { "--table": `var(--table-${place % COLOURS})` } };
}

/** @param {Table} table @param {boolean} [short] Only its symbol and number. */
export function badge(table, short = false) {
  const { symbol, style } = lookOf(table.number);
  return h(
    "span.table-badge",
    { style },
    h("span", { "aria-hidden": true }, symbol),
    short && h("span.unseen", null, t("Table")),
    short
      ? h("span", null, table.number)
      : table.name && h("span.prefix", null, `${table.number}:`),
    !short && h("bdi", { translate: table.name ? "no" : null }, tableName(table)),
  );
}

/** @param {Table[]} tables @param {number} number @returns {Table} */
export const tableOf = (tables, number) =>
  tables.find((table) => table.number === number) ?? { number, name: "" };

/** @param {NonNullable<Round["standings"]>} standings */
export const finishedText = ({ finished, tables }) =>
  tn(
    "{count} of the {tables} tables has finished.",
    "{count} of the {tables} tables have finished.",
    finished,
    { tables },
  );

/** @typedef {{finished: number | null, stopped?: boolean}} Ending */

/** @param {Ending} table */
export const playedToTheEnd = ({ finished, stopped }) => finished !== null && !stopped;

/** For a table whose game is over. @param {Ending} table */
export function endingText({ finished, stopped }) {
  const time = duration(finished ?? 0);
  return stopped ? t("Stopped after {time}", { time }) : t("Finished in {time}", { time });
}
