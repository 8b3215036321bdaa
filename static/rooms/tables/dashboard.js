// Splitting the room into tables, and naming them.

/** @import {FacilitatorView} from "../views.js" */
/** @import {Table} from "./badges.js" */
import { field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { t, tn } from "../../survival/text.js";
import { send } from "../dashboard/shared.js";
import { badge } from "./badges.js";
import { splitting } from "./splitting.js";

/** @type {RoomValues<string>} */
const names = new RoomValues("table names");

/** @param {FacilitatorView} room */
export function tableTools(room) {
  const split = room.tables > 1;
  const underWay = Boolean(room.round && room.round.phase !== "ended");
  const configure = (/** @type {object} */ change) => send("room.configure_tables", change);
  const link = (/** @type {string} */ page, /** @type {string} */ text) =>
    h("a.button", { href: `/rooms/${room.code}/${page}/`, target: "_blank" }, text);
  return h(
    "details.card.tools",
    null,
    h(
      "summary",
      null,
      split ? tn("{count} table", "{count} tables", room.tables) : t("Split into tables"),
    ),
    h(
      ".stack",
      null,
      underWay
        ? h("p", null, t("The tables can be changed when this round is over."))
        : splitting(room),
      split && [
        h(
          ".choice",
          null,
          link("tables", t("Print table cards")),
          link("seating", t("Print the seating plan")),
        ),
        toggle(t("Rank the tables on the projector"), room.standings, (standings) =>
          configure({ standings }),
        ),
        toggle(t("People may choose their table"), room.choosing, (choosing) =>
          configure({ choosing }),
        ),
        h(
          "details",
          null,
          h("summary", null, t("Name the tables")),
          h(".stack", null, room.seating.map(naming)),
        ),
      ],
    ),
  );
}

/** @param {Table} table */
function naming({ number, name }) {
  const typed = names.of(name, number);
  const done = t("The name was saved.");
  const onsubmit = () =>
    typed.save((value) => send("table.rename", { table: number, name: value }, { done }));
  return h(
    ".stack",
    { key: number },
    h(
      "form.row.ends",
      { onsubmit },
      badge({ number, name: "" }, true),
      field(t("Name of table {number}", { number }), typed, "value"),
      h("button", { type: "submit" }, t("Save")),
    ),
    typed.clash(),
  );
}
