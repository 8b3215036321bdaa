// All the tables of a round side by side, for the wall, the dashboard and the report.

/** @import {Standings, TableRow} from "../../rooms/views.js" */
import { badge, finishedText, lookOf, playedToTheEnd } from "../../rooms/tables/badges.js";
import { h } from "../../survival/dom.js";
import { duration, percent, say, t, tn } from "../../survival/text.js";

const LANES_IN_A_COLUMN = 8;
// With more tables than this, the wall has lanes for the leaders and a tile for every table.
const MOST_LANES = 16;
const LEADERS = 5;

/** @param {TableRow[]} rows */
export const byPlace = (rows) => [...rows].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));

/** @param {TableRow} row */
export const progressBar = ({ number, progress }) =>
  h("span.table-progress", { style: { ...lookOf(number).style, "--share": progress } });

/** @param {TableRow[]} rows @param {boolean} [placed] Whether any table is ahead of another yet. */
export function lanes(rows, placed = true) {
  const lane = (/** @type {TableRow} */ row) =>
    h(
      "li",
      { key: row.number, class: playedToTheEnd(row) && "finished" },
      h("b.place", null, placed && row.place && `#${row.place}`),
      badge(row),
      playedToTheEnd(row) && row.progress === 1
        ? h("span.figure.filled", { style: lookOf(row.number).style }, say(row.figure))
        : [progressBar(row), h("span.figure", null, say(row.figure))],
      h(
        "span.clock",
        null,
        row.stopped ? t("stopped") : row.finished !== null && duration(row.finished),
      ),
    );
  return h("ol.plain.lanes", { class: rows.length > LANES_IN_A_COLUMN && "many" }, rows.map(lane));
}

/** During play a table keeps its lane, so that its people can find it. @param {Standings} standings @param {boolean} ended */
export function race(standings, ended) {
  const { rows, method } = standings;
  if (!method) return together(standings, ended);
  const placed = rows.some((row) => row.place !== 1);
  const shown = ended ? byPlace(rows) : rows;
  return [
    rows.length <= MOST_LANES ? lanes(shown, placed) : [leaders(rows), tiles(rows)],
    h("p.method", null, say(method)),
  ];
}

/** Tables that share a place are all listed, or else only counted. @param {TableRow[]} rows */
function leaders(rows) {
  const ranked = byPlace(rows);
  const { place } = ranked[LEADERS];
  const ahead = ranked.filter((row) => (row.place ?? 0) < (place ?? 0));
  const count = ranked.filter((row) => row.place === place).length;
  return h(
    ".stack.leading-tables",
    null,
    ahead.length > 0 && lanes(ahead),
    ahead.length < LEADERS &&
      h(
        "p",
        null,
        h(
          "strong",
          null,
          tn("{count} table is in place {place}.", "{count} tables share place {place}.", count, {
            place,
          }),
        ),
      ),
  );
}

/** @param {TableRow[]} rows */
function tiles(rows) {
  const tile = (/** @type {TableRow} */ row) => {
    const [{ number, progress }, done] = [row, playedToTheEnd(row)];
    const { symbol, style } = lookOf(number);
    return h(
      "li",
      {
        key: number,
        class: done && "finished",
        style: { ...style, "--share": progress },
      },
      h("span", { "aria-hidden": true }, done ? "✓" : symbol),
      h("b", null, number),
      h("span.unseen", null, percent(progress)),
    );
  };
  const across = Math.ceil(Math.sqrt(2.2 * rows.length));
  return h("ol.plain.table-tiles", { style: { "--across": across } }, rows.map(tile));
}

/** Where tables should not compete. @param {Standings} standings @param {boolean} ended */
const together = (standings, ended) =>
  h(
    ".stack.centred.together",
    null,
    h(
      "p.headline",
      null,
      ended
        ? t("Together, we got {percent} of the way", { percent: percent(standings.progress) })
        : t("Together, we are {percent} of the way", { percent: percent(standings.progress) }),
    ),
    h("span.table-progress", {
      style: { "--table": "var(--accent)", "--share": standings.progress },
    }),
    h("p", null, finishedText(standings)),
  );
