// Seating the room: at random, or where it has groups, with those mixed or by group.

/** @import {FacilitatorView} from "../views.js" */
import { choice } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { t } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { send } from "../dashboard/shared.js";

/** @typedef {"random" | "mixed" | "group"} By */

const MOST_TABLES = 250;
const USUAL_TABLES = 4;
const USUAL_SIZE = 6;
/** @type {{typed: Record<string, never>, by?: By}} */
const form = { typed: {} };
/** @type {RoomValues<number>} */
const counts = new RoomValues("tables");

/** @param {FacilitatorView} room */
export function splitting(room) {
  const { groups, seated_by, awaited, has_tables } = room.guests;
  const now = room.tables > 1 && seated_by !== "list" ? seated_by : null;
  const by = groups.length > 1 ? (form.by ?? now ?? "mixed") : "random";
  const count = counts.of(usualCount(room, by), by === "group" ? by : "");
  const howMany = wholeNumber(
    2,
    MOST_TABLES,
    t("Type a whole number of tables, from 2 to {most}.", { most: MOST_TABLES }),
  );
  const done =
    by === "random"
      ? t("Everyone has been seated at random. Their phones show where.")
      : t("Everyone has been seated. Their phones show where.");
  const onsubmit = () =>
    problemWith(form) || count.save((tables) => send("room.split", { tables, by }, { done }));
  const again = count.value === room.tables && by === now && by !== "group";
  return [
    h("p.quiet", null, t("Each table plays a game of its own, on the same clock.")),
    groups.length > 1 && [ways(by), h("p.quiet", null, explained(by, count.value, groups.length))],
    h(
      "form.row.ends",
      { onsubmit },
      typedField(t("Number of tables"), form, count, "value", howMany, { inputmode: "numeric" }),
      h("button", { type: "submit" }, again ? t("Shuffle") : action(by)),
    ),
    problemNotice(form),
    awaited > 0 &&
      h("p.quiet", null, t("Those who have not come get a table too. Print the plan afterwards.")),
    has_tables && asListed(),
    room.tables > 1 &&
      h(
        "button",
        { onclick: () => send("room.split", { tables: 1 }) },
        t("Put the tables together again"),
      ),
  ];
}

export function asListed() {
  const done = t("Everyone has been seated. Their phones show where.");
  const onclick = () => send("room.seat_as_listed", {}, { done });
  return h("button", { onclick }, t("Seat people as the list says"));
}

/** @param {FacilitatorView} room @param {By} by */
function usualCount({ tables, guests }, by) {
  if (tables > 1 && (by !== "group" || guests.seated_by === by)) return tables;
  if (by === "group") return guests.groups.length;
  if (!guests.listed) return USUAL_TABLES;
  return Math.min(MOST_TABLES, Math.max(2, Math.floor(guests.listed / USUAL_SIZE)));
}

/** @param {By} chosen */
function ways(chosen) {
  /** @type {[By, string][]} */
  const options = [
    ["mixed", t("Mixed")],
    ["group", t("By group")],
    ["random", t("Random")],
  ];
  return choice(t("How to seat people"), options, chosen, (by) =>
    Object.assign(form, { by, typed: {} }),
  );
}

/** @param {By} by */
const action = (by) =>
  ({ random: t("Split at random"), mixed: t("Mix the groups"), group: t("Split by group") })[by];

/** @param {By} by @param {number} tables @param {number} groups */
function explained(by, tables, groups) {
  if (by === "random") return t("The groups play no part in who sits where.");
  if (by === "mixed") return t("Each group is spread over the tables as evenly as possible.");
  if (tables < groups) return t("There are fewer tables than groups, so the smaller groups share.");
  return tables > groups
    ? t("Anyone with no group gets a spare table, and the largest groups get the others.")
    : t("Each group has a table of its own. Anyone with no group joins the smallest.");
}
