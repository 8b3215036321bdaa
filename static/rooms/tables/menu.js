// Choosing one person's table.

/** @import {FacilitatorView} from "../views.js" */
import { menu } from "../../survival/controls.js";
import { t } from "../../survival/text.js";
import { tableName } from "./badges.js";

/** @param {FacilitatorView} room @param {number} chosen @param {(table: number) => unknown} choose */
export function tableMenu({ seating, guests }, chosen, choose) {
  /** @type {[number, string][]} */
  const tables = seating.map(({ number, name, size }) => {
    const [table, awaited] = [tableName({ number, name }), guests.awaited_at[number]];
    const values = { table, here: size, all: size + awaited };
    return [number, awaited ? t("{table} ({here} of {all} here)", values) : `${table} (${size})`];
  });
  return menu(t("Table"), tables, chosen, choose);
}
