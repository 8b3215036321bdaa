// A round at tables: all of them at a glance, or one of them opened.

/** @import {Round} from "../../../rooms/types.js" */
/** @import {FacilitatorView, Standings, TableRow} from "../../../rooms/views.js" */
import { dashboardScene, focus, send } from "../../../rooms/dashboard/shared.js";
import { hidden } from "../../../rooms/hiding.js";
import {
  badge,
  endingText,
  finishedText,
  tableName,
  tableOf,
} from "../../../rooms/tables/badges.js";
import { sheet } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { duration, say, t } from "../../../survival/text.js";
import { games } from "../../game/dashboard.js";
import { STALLED } from "../stall.js";
import { progressBar } from "../standings.js";

/** Whether "End this table's game" waits to be confirmed. */
let ending = false;

/** @param {number} table */
const open = (table) => () => {
  focus.table = table;
  ending = false;
  scrollTo(0, 0);
};

/** @param {FacilitatorView} room @param {Round} round @param {Standings} standings */
export function overview(room, round, standings) {
  const scene = dashboardScene(room, round, true);
  const players = standings.rows.reduce((sum, row) => sum + row.players, 0);
  const controls = games[round.game].play.allTables(
    { ...scene, round: { ...round, players } },
    standings.shared,
  );
  const troubles = standings.rows.map((row) => ({ row, ...troubleAt(row, scene.elapsed) }));
  troubles.sort((a, b) => b.weight - a.weight);
  return [
    controls && h("section.card.stack", { key: "all tables" }, controls),
    h(
      "section.card.stack",
      { key: "overview" },
      h(
        ".row.spread",
        null,
        h("h2", null, t("The tables")),
        h("span.quiet", null, finishedText(standings)),
      ),
      h("ul.plain.table-grid", null, troubles.map(glance)),
      h("p.quiet", null, t("Tables that need help come first. Open one to coach it.")),
    ),
  ];
}

/** A dead end comes before a stall, and a stall before anything else. @param {TableRow} row @param {number} elapsed */
function troubleAt({ trouble, urgent, quiet_since, finished }, elapsed) {
  const quiet = elapsed - (quiet_since ?? elapsed);
  const stall = quiet >= STALLED && t("No progress for {time}", { time: duration(quiet) });
  // The game's word on a table is an answer, and so is its place in the list.
  const words = trouble && !hidden.value && say(trouble);
  const lost = Boolean(words && urgent);
  const weight = 4 * +lost + 2 * +Boolean(stall) + +Boolean(words) - +(finished !== null);
  return { tags: [words, stall].filter(Boolean), lost, weight };
}

/** @param {{row: TableRow} & ReturnType<typeof troubleAt>} table */
const glance = ({ row, tags, lost }) =>
  h(
    "li",
    { key: row.number },
    h(
      "button",
      { class: lost && "urgent", onclick: open(row.number) },
      h(
        "span.row.spread",
        null,
        badge(row),
        row.finished !== null && h("span.tag", { class: !row.stopped && "good" }, endingText(row)),
        tags.map((text) => h("span.tag", { class: lost ? "bad" : "warn" }, text)),
      ),
      progressBar(row),
      say(row.figure),
    ),
  );

/** @param {FacilitatorView} room @param {Round} round */
export function oneTable(room, round) {
  const scene = dashboardScene(room, round);
  const { finished } = round;
  const arrived = round.table === focus.table;
  const playing = arrived && finished === null;
  const askToEnd = () => {
    ending = true;
  };
  return [
    h(
      ".row",
      { key: "table" },
      h("button", { onclick: open(0) }, h("span", { "aria-hidden": true }, "←"), t("All tables")),
      h("h2.grow", null, badge(tableOf(room.seating, focus.table))),
      playing && h("button", { onclick: askToEnd }, t("End this table’s game…")),
    ),
    playing && ending && endSheet(tableOf(room.seating, focus.table)),
    arrived &&
      finished !== null &&
      h("p.notice", { class: !round.stopped && "good" }, endingText(round)),
    // A game that was cut short has nothing left to coach.
    arrived
      ? !round.stopped &&
        games[round.game].play.panel(
          finished === null ? scene : { ...scene, elapsed: finished, send: undefined },
        )
      : h("p.card", null, t("Loading…")),
  ];
}

/** @param {import("../../../rooms/tables/badges.js").Table} named */
function endSheet(named) {
  const table = named.number;
  const close = () => {
    ending = false;
  };
  const about = t("End this table’s game");
  const end = async () => (await send("round.call_time", {}, { table, about })) && close();
  return sheet(
    tableName(named),
    close,
    h(
      "p",
      null,
      t("Its game ends now, as it stands, and the other tables play on. This cannot be undone."),
    ),
    h("button.primary", { onclick: end }, about),
  );
}
