// Who sits where, to print: table by table for the room, and by name for the door.

/** @import {Place, SeatingPlan} from "../views.js" */
import { badge, lookOf, tableOf } from "../../rooms/tables/badges.js";
import { toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page, show } from "../../survival/screen.js";
import { t, tn } from "../../survival/text.js";
import { byName } from "./names.js";

/** @type {SeatingPlan & {title: string}} */
const plan = page;
const people = byName(plan.people);
const shown = { tables: true, names: true, absent: people.some((each) => each.seat) };

/** @param {Place} person */
const line = ({ name, group, seat }) =>
  h(
    "span.grow.wraps",
    null,
    h("strong", null, h("bdi", { translate: "no" }, name)),
    group && [" ", h("bdi.quiet", { translate: "no" }, plan.groups[group])],
    shown.absent && !seat && [" ", h("span.tag.warn", null, t("not here yet"))],
  );

/** @param {SeatingPlan["tables"][number]} table */
function tableCard(table) {
  const own = people.filter((person) => person.table === table.number);
  return h(
    "li.stack",
    { style: lookOf(table.number).style },
    h(
      ".row.spread",
      null,
      h("h3", null, badge(table)),
      h("span.quiet", null, tn("{count} person", "{count} people", own.length)),
    ),
    h(
      "ul.plain",
      null,
      own.map((person) => h("li", null, line(person))),
    ),
  );
}

/** @param {Place} person */
const entry = (person) =>
  h("li", null, line(person), person.table && badge(tableOf(plan.tables, person.table)));

/** @param {string} label @param {keyof typeof shown} part */
const option = (label, part) => toggle(label, shown[part], (on) => Reflect.set(shown, part, on));

const split = plan.tables.length > 0;

show(() =>
  h(
    "main.page.stack.seating-plan",
    null,
    h(
      ".row.spread",
      null,
      h("h1.wraps", null, t("Seating plan"), plan.title && [": ", h("bdi", null, plan.title)]),
      h("button.primary.screen-only", { "data-print": "" }, t("Print")),
    ),
    h(
      ".row.screen-only",
      null,
      split && [option(t("By table"), "tables"), option(t("By name"), "names")],
      people.some((each) => !each.seat) && option(t("Mark those who have not come"), "absent"),
    ),
    !split && h("p.screen-only", null, t("This room is not split into tables.")),
    split &&
      shown.tables &&
      h(
        "section.stack",
        null,
        h("h2", null, t("By table")),
        h("ol.plain.by-table", null, plan.tables.map(tableCard)),
      ),
    shown.names &&
      h(
        "section",
        null,
        h("h2", null, t("By name")),
        people.length
          ? h("ul.plain.by-name", null, people.map(entry))
          : h("p", null, t("Nobody yet. Names appear here as people join.")),
      ),
  ),
);
