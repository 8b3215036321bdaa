// Those on the list who have not come. The live view only counts them, so their names are fetched.

/** @import {FacilitatorView} from "../../rooms/views.js" */
/** @import {Asked} from "../../survival/ask-server.js" */
/** @import {Child} from "../../survival/dom.js" */
/** @import {Place} from "../views.js" */
import { badge } from "../../rooms/tables/badges.js";
import { askServer, drawn } from "../../survival/ask-server.js";
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { aboveGroup, groupName } from "./groups.js";
import { byName, finder } from "./names.js";

const SEARCH_FROM = 7;
const MOST_SHOWN = 100;

/** @typedef {{people: Place[]}} WholeList */

/** @type {WeakMap<WholeList, Place[]>} */
const sorted = new WeakMap();

/** @param {FacilitatorView} room @returns {Asked<WholeList>} */
export const wholeList = ({ code, guests }) =>
  askServer(`/rooms/${code}/awaited.json`, { revision: guests.revision });

/** Whoever has come since the list was fetched is in the roster. @param {FacilitatorView} room @param {WholeList} list */
export function stillAwaited(room, list) {
  const people = sorted.get(list) ?? byName(list.people.filter(({ seat }) => !seat));
  sorted.set(list, people);
  const here = new Set(room.roster.map((row) => row.listed));
  return people.filter(({ listed }) => !here.has(listed));
}

/**
 * A list to search and to choose from.
 * @param {FacilitatorView} room @param {{search: string}} form @param {(person: Place) => unknown} choose
 */
export function awaitedList(room, form, choose) {
  /** @param {WholeList} list @returns {Child} */
  const draw = (list) => {
    const matches = finder(form.search);
    const found = stillAwaited(room, list).filter(({ name, group }) =>
      matches(name, groupName(room, group)),
    );
    const more = found.length - MOST_SHOWN;
    if (!found.length)
      return h("p.quiet", { role: "status" }, t("Nobody who is still to come has that name."));
    return [
      h(
        "ul.plain.roster.awaited",
        null,
        found.slice(0, MOST_SHOWN).map((person) => line(room, person, choose)),
      ),
      more > 0 &&
        h(
          "p.quiet",
          null,
          tn(
            "{count} more is not shown. Type a name to find them.",
            "{count} more are not shown. Type a name to find them.",
            more,
          ),
        ),
    ];
  };
  return [
    (room.guests.awaited >= SEARCH_FROM || form.search) &&
      field(t("Find on the list"), form, "search", { type: "search" }),
    drawn(wholeList(room), draw),
  ];
}

/** @param {FacilitatorView} room @param {Place} person @param {(person: Place) => unknown} choose */
const line = (room, person, choose) =>
  h(
    "li",
    { key: person.listed },
    h(
      "button.line",
      { onclick: () => choose(person) },
      aboveGroup(
        room,
        h("span.person", null, h("bdi", { translate: "no" }, person.name)),
        person.group,
      ),
      " ",
      h(
        "span.marks-of-seat",
        null,
        person.table && badge({ number: person.table, name: "" }, true),
      ),
    ),
  );
