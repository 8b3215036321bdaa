// The rules of the round to come, and seating people for it.

/** @import {Step} from "./base.js" */
import { games } from "../../../engine/game/dashboard.js";
import { menu } from "../../../survival/controls.js";
import { t } from "../../../survival/text.js";
import { adviceOn } from "../advice.js";
import { stepKind } from "./base.js";

const TABLE_SIZES = [4, 5, 6, 8, 10, 12];

export const rules = stepKind({
  name: () => t("Rules"),
  form: seating,
  title(step) {
    const game = adviceOn(step)?.game;
    return game && t("The rules of {game}", { game: games[game].title() });
  },
});

/** @param {Step & {table_size?: number | null}} step */
function seating(step) {
  const sizes = [...new Set([...TABLE_SIZES, step.table_size ?? TABLE_SIZES[0]])];
  /** @type {[number | null, string][]} */
  const options = sizes.map((size) => [size, t("Seat people at tables of about {size}", { size })]);
  return menu(
    t("Tables"),
    [[null, t("Leave the seating as it is")], ...options],
    step.table_size ?? null,
    (table_size) => Object.assign(step, { table_size }),
  );
}
