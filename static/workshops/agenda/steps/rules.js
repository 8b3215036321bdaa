// The rules of the round to come, and seating people for it.

/** @import {Step} from "./base.js" */
import { games } from "../../../engine/game/dashboard.js";
import { menu } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";
import { adviceOn } from "../advice.js";
import { stepKind } from "./base.js";

const TABLE_SIZES = [4, 5, 6, 8, 10, 12];
const USUAL_SIZE = 6;

export const rules = stepKind({
  name: () => t("Rules"),
  form: seating,
  title(step) {
    const game = adviceOn(step)?.game;
    return game && t("The rules of {game}", { game: games[game].title() });
  },
});

/** @typedef {"random" | "mixed" | "group"} By */

/** @param {Step & {table_size?: number | null, by?: By | null}} step */
function seating(step) {
  const sizes = [...new Set([...TABLE_SIZES, step.table_size ?? TABLE_SIZES[0]])];
  const eachGroup = step.by === "group" && !step.table_size;
  /** @type {[number | "groups" | null, string][]} */
  const tables = sizes.map((size) => [size, t("Seat people at tables of about {size}", { size })]);
  const choose = (/** @type {number | "groups" | null} */ chosen) =>
    Object.assign(
      step,
      chosen === "groups"
        ? { table_size: null, by: "group" }
        : { table_size: chosen, by: chosen && !eachGroup ? (step.by ?? null) : null },
    );
  const size = step.table_size ?? (step.by ? USUAL_SIZE : null);
  /** @type {[By | null, string][]} */
  const ways = [
    [null, t("Mix them, unless people already have tables")],
    ["mixed", t("Mix them")],
    ["group", t("Keep each group together")],
    ["random", t("Seat people at random")],
  ];
  return [
    menu(
      t("Tables"),
      [
        [null, t("Leave the seating as it is")],
        ...tables,
        ["groups", t("Seat each group at a table of its own")],
      ],
      eachGroup ? "groups" : size,
      choose,
    ),
    size &&
      !eachGroup &&
      menu(t("If the room has groups"), ways, step.by ?? null, (by) =>
        Object.assign(step, { by, table_size: size }),
      ),
    step.by &&
      h(
        "p.quiet",
        null,
        t(
          "The first step that seats people keeps any tables that you have planned. A later one seats them anew, if it asks for another way.",
        ),
      ),
  ];
}
