// Splitting the room into tables, and naming them.

/** @import {FacilitatorView} from "../views.js" */
/** @import {Table} from "./badges.js" */
import { field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { t, tn } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { send } from "../dashboard/shared.js";
import { badge } from "./badges.js";

const MOST_TABLES = 250;
const USUAL_TABLES = 4;
const form = { typed: {} };
/** @type {RoomValues<number>} */
const counts = new RoomValues("tables");
/** @type {RoomValues<string>} */
const names = new RoomValues("table names");

/** @param {FacilitatorView} room */
export function tableTools(room) {
  const split = room.tables > 1;
  const underWay = Boolean(room.round && room.round.phase !== "ended");
  const configure = (/** @type {object} */ change) => send("room.configure_tables", change);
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
          "a.button",
          { href: `/rooms/${room.code}/tables/`, target: "_blank" },
          t("Print table cards"),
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

/** @param {FacilitatorView} room */
function splitting(room) {
  const count = counts.of(room.tables > 1 ? room.tables : USUAL_TABLES);
  const howMany = wholeNumber(
    2,
    MOST_TABLES,
    t("Type a whole number of tables, from 2 to {most}.", { most: MOST_TABLES }),
  );
  const done = t("Everyone has been seated at random. Their phones show where.");
  const onsubmit = () =>
    problemWith(form) || count.save((tables) => send("room.split", { tables }, { done }));
  return [
    h("p.quiet", null, t("Each table plays a game of its own, on the same clock.")),
    h(
      "form.row.ends",
      { onsubmit },
      typedField(t("Number of tables"), form, count, "value", howMany, { inputmode: "numeric" }),
      h(
        "button",
        { type: "submit" },
        count.value === room.tables ? t("Shuffle") : t("Split at random"),
      ),
    ),
    problemNotice(form),
    room.tables > 1 &&
      h(
        "button",
        { onclick: () => send("room.split", { tables: 1 }) },
        t("Play as one group again"),
      ),
  ];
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
