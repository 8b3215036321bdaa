// Who is here, who is connected, and adding those who cannot join by themselves.

/** @import {Room, RosterRow} from "../types.js" */
import { field, menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { openSeat, send } from "./shared.js";

const SEARCH_FROM = 13;
const form = { search: "", name: "", count: "5", bot: "optimal" };

/** @param {string} text */
const likeness = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();

/** @param {Room} room */
export function people(room) {
  const connected = room.roster.filter((row) => row.connected && !row.removed).length;
  const wanted = likeness(form.search);
  const rows = room.roster.filter(
    (row) => !wanted || String(row.seat) === wanted || likeness(row.name).includes(wanted),
  );
  const underWay = Boolean(room.round && room.round.phase !== "ended");
  // Those who wait to be dealt in come first.
  if (underWay) rows.sort((a, b) => +isWatching(b) - +isWatching(a));
  return h(
    "section.card.stack",
    null,
    h(
      ".row.spread",
      null,
      h("h2", null, t("People")),
      h(
        "span.quiet",
        null,
        t("{connected} of {count} connected", { connected, count: room.seats }),
      ),
    ),
    room.roster.some((row) => row.bot) && playAlong(room),
    room.roster.length >= SEARCH_FROM &&
      field(t("Find by name or seat"), form, "search", { type: "search" }),
    room.roster.length
      ? h(
          "ul.plain.roster",
          null,
          rows.map((row) => rosterRow(row, underWay)),
        )
      : h("p.quiet", null, t("Nobody yet. Names appear here as people join.")),
    adding(),
  );
}

/** @param {RosterRow} row */
const isWatching = (row) => !row.playing && !row.removed && !row.sitting_out;

/** @param {RosterRow} row @param {boolean} roundIsOpen */
function rosterRow(row, roundIsOpen) {
  const { seat } = row;
  return h(
    "li",
    { key: seat },
    h("button.line", { onclick: () => openSeat(seat) }, person(row), " ", status(row)),
    roundIsOpen &&
      isWatching(row) &&
      h("button", { onclick: () => send("round.deal_in", { seat }) }, t("Deal in")),
  );
}

/** @param {RosterRow} row */
function status(row) {
  if (row.removed) return h("span.tag.bad", null, t("removed"));
  if (row.sitting_out) return h("span.tag", null, t("sitting out"));
  if (row.hosted) return !row.bot && h("span.tag", null, t("no phone"));
  return row.connected
    ? h("span.tag.good", null, t("connected"))
    : h("span.tag.warn", null, t("offline"));
}

/** A phone's screen in a window of its own, for practising alone. @param {Room} room */
function playAlong(room) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value");
  const onclick = () => open("", "preview", "popup,width=390,height=760");
  return h(
    "form.stack",
    { method: "post", action: `/rooms/${room.code}/preview/`, target: "preview" },
    h("input", { type: "hidden", name: "csrfmiddlewaretoken", value: token }),
    h("button", { type: "submit", onclick }, t("Play along in a preview")),
  );
}

function adding() {
  const addSeat = async () => {
    if (await send("seat.add", { name: form.name })) form.name = "";
  };
  const addBots = () => send("seat.add_bots", { count: Number(form.count), bot: form.bot });
  /** @type {[string, string][]} */
  const kinds = [
    ["optimal", t("Optimal")],
    ["selfish", t("Selfish")],
    ["careless", t("Careless")],
  ];
  return h(
    "details",
    null,
    h("summary", null, t("Add bots, or someone with no phone")),
    h(
      ".stack",
      null,
      h(
        "form.row.ends",
        { onsubmit: addBots },
        field(t("How many"), form, "count", { type: "number", min: 1, max: 2000, required: true }),
        menu(t("Kind"), kinds, form.bot, (kind) => {
          form.bot = kind;
        }),
        h("button", { type: "submit" }, t("Add bots")),
      ),
      h(
        "form.row.ends",
        { onsubmit: addSeat },
        field(t("Name"), form, "name", { required: true }),
        h("button", { type: "submit" }, t("Add a seat")),
      ),
    ),
  );
}
