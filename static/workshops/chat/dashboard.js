// Reading what players type to each other, in the chat or with an offer, and moderating it.

/** @import {FacilitatorView, TypedView} from "../../rooms/views.js" */
/** @import {Who} from "../../survival/text.js" */
import { connection, send } from "../../rooms/dashboard/shared.js";
import { hidden } from "../../rooms/hiding.js";
import { tableName } from "../../rooms/tables/badges.js";
import { lookUp } from "../../rooms/transport/look-up.js";
import { menu, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Fold } from "../../survival/fold.js";
import { date, person, t, tn } from "../../survival/text.js";
import { moderate, moderationSheet, silence } from "./moderating.js";
import { PAGE } from "./transcript.js";

const fold = new Fold("chat");
/** `before` is set while the page is not the latest, which also keeps it still to be read. */
const reading = { table: 0, before: /** @type {number | null} */ (null) };

/** The words are asked for only while they are on the screen. @param {FacilitatorView} room */
export function chatTools(room) {
  const { allowed, count } = room.talk;
  const inside = count > 0 && tn("{count} message", "{count} messages", count);
  const concealed = t(
    "They are hidden, as the hands are. Read them on a screen that the room cannot see.",
  );
  return fold.draw(
    ".card.tools",
    { title: t("Chat and notes on offers"), inside },
    toggle(t("People can chat with their table"), allowed, (on) =>
      send("room.allow_chat", { allowed: on }),
    ),
    fold.isOpen() &&
      (hidden.value
        ? h("p", null, concealed)
        : [room.talk.silenced.map(silenced), typed(room), moderationSheet(room)]),
  );
}

/** @param {Who} name */
const silenced = (name) =>
  h(
    "p.row",
    { key: name.seat },
    h("span.grow", null, t("{name} is silenced.", { name })),
    h("button", { onclick: () => silence(name, false) }, t("Let them type again")),
  );

/** @param {FacilitatorView} room */
function typed({ talk, seating }) {
  if (reading.table > seating.length) reading.table = 0;
  const { table, before } = reading;
  const version = `${talk.revised} ${before ?? talk.count}`;
  /** @type {TypedView[] | undefined} */
  const page = lookUp(connection.ask, "chat", { table: table || null, before }, version);
  /** @param {string} label @param {number | null} to */
  const turn = (label, to) =>
    h("button", { onclick: () => Object.assign(reading, { before: to }) }, label);
  /** @type {[number, string][]} */
  const tables = seating.map((each) => [each.number, tableName(each)]);
  return [
    tables.length > 0 &&
      menu(t("Table"), [[0, t("All tables")], ...tables], table, (chosen) =>
        Object.assign(reading, { table: chosen, before: null }),
      ),
    h(
      "p.quiet",
      null,
      page?.length
        ? t("The latest come first. Choose one to remove it, or to silence its author.")
        : page && t("Nobody has typed anything yet."),
    ),
    h("ol.plain.typed.scrolls", { key: `${table} ${before}` }, page?.map(row)),
    h(
      ".row",
      null,
      before !== null && turn(t("Latest messages"), null),
      page?.length === PAGE &&
        page[PAGE - 1].place > 0 &&
        turn(t("Earlier messages"), page[PAGE - 1].place),
    ),
  ];
}

/** @param {TypedView} message */
function row(message) {
  const { who, table, words, form, at } = message;
  const about = [
    table && t("Table {number}", { number: table }),
    { chat: "", plan: t("Plan"), note: t("Note on an offer") }[form],
    date(new Date(at).toISOString(), { timeStyle: "short" }),
  ];
  return h(
    "li",
    { key: words.said },
    h(
      "button",
      { onclick: () => moderate(message) },
      h("small", null, h("strong", null, person(who)), " · ", about.filter(Boolean).join(" · ")),
      words.text
        ? h("span.wraps", { dir: "auto" }, words.text)
        : h("em.quiet", null, t("This message was removed.")),
    ),
  );
}
