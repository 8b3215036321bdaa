// Naming a room's groups, and choosing someone's.

/** @import {FacilitatorView} from "../../rooms/views.js" */
/** @import {Child} from "../../survival/dom.js" */
import { send } from "../../rooms/dashboard/shared.js";
import { menu, passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { t } from "../../survival/text.js";

/** @type {RoomValues<string>} */
const typedNames = new RoomValues("groups");

/** @param {FacilitatorView} room @param {number | undefined} group */
export const groupName = ({ guests }, group) =>
  (group && guests.groups.find(({ number }) => number === group)?.name) || "";

/** For a row of a roster. Side by side, each would squeeze the other. @param {FacilitatorView} room @param {Child} name @param {number | undefined} group */
export const aboveGroup = (room, name, group) =>
  group
    ? h(
        "span.above-group",
        null,
        name,
        " ",
        h("bdi.quiet.wraps", { translate: "no" }, groupName(room, group)),
      )
    : name;

/** @param {FacilitatorView} room @param {number | undefined} chosen @param {(group: number | null) => unknown} choose */
export function groupMenu({ guests }, chosen, choose) {
  if (!guests.groups.length) return null;
  /** @type {[number | null, string][]} */
  const groups = guests.groups.map(({ number, name }) => [number, name]);
  return menu(t("Group"), [[null, t("No group")], ...groups], chosen ?? null, choose);
}

/** @param {FacilitatorView} room */
export function groupsForm({ guests }) {
  const typed = typedNames.of(guests.groups.map(({ name }) => name).join("\n"));
  /** @param {boolean} [ask] */
  const save = (ask) =>
    typed.save((lines) => {
      const names = lines.split("\n").filter((line) => line.trim());
      // Whoever names the first groups of a room with no list means to ask for them.
      const first = !guests.groups.length && !guests.listed && names.length > 0;
      const data = { names, ask: ask ?? (first || undefined) };
      return send("room.set_groups", data, { done: t("The groups were saved.") });
    });
  return [
    h(
      "form.stack",
      { onsubmit: () => save() },
      passageField(t("Groups, such as departments, one on each line"), typed, "value"),
      typed.clash(),
      h("button", { type: "submit" }, t("Save the groups")),
    ),
    guests.groups.length > 0 &&
      toggle(t("Ask people for their group when they join"), guests.asks_for_group, save),
  ];
}
