// Choosing the saved list that a link copies.

import { menu } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t, tn } from "../../../survival/text.js";

/** @typedef {{list: number | null}} Chosen */

/** @returns {{id: number, title: string, people: number}[]} */
const saved = () => page.lists;

/** That list, if it is still saved. @param {unknown} id */
export const savedList = (id) => saved().find((each) => `${each.id}` === `${id}`)?.id ?? null;

/** The one with which the page of lists has just led back here. */
export function justChosen() {
  const id = savedList(new URLSearchParams(location.search).get("list"));
  history.replaceState(null, "", location.pathname);
  return id;
}

/** @param {Chosen} form @param {string} none What choosing no list is called. */
export function listMenu(form, none) {
  /** @type {[number | null, string][]} */
  const lists = saved().map(({ id, title, people }) => [
    id,
    `${title || t("Untitled")} · ${tn("{count} pupil", "{count} pupils", people)}`,
  ]);
  const href = `${page.lists_page}?next=${encodeURIComponent(location.pathname)}`;
  return h(
    ".row.ends",
    null,
    lists.length > 0 &&
      menu(t("Class list"), [[null, none], ...lists], form.list, (list) =>
        Object.assign(form, { list }),
      ),
    h("a.button", { href }, t("Paste or upload a list")),
  );
}
