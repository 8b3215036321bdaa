// Who is here, who is connected, and adding those who cannot join by themselves.

import { games } from "../../engine/game/dashboard.js";
import { nextGame } from "../../engine/rounds/dashboard/plans.js";
import { needsNoPhones } from "../../engine/rounds/real-chips.js";
/** @import {RosterRow} from "../types.js" */
/** @import {FacilitatorView} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { aboveGroup, groupName } from "../../people/guests/groups.js";
import { finder } from "../../people/guests/names.js";
import { field, menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { Fold } from "../../survival/fold.js";
import { LongList } from "../../survival/long-list.js";
import { plainDigits } from "../../survival/numbers.js";
import { page } from "../../survival/screen.js";
import { person, t } from "../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../survival/typed.js";
import { openSeat, send } from "../dashboard/shared.js";
import { badge } from "../tables/badges.js";
import { chooseWhomToRemove } from "./removal.js";

const SEARCH_FROM = 13;
const MOST_SEATS = 2000;
const fold = new Fold("people");
const list = new LongList(60);
const form = { search: "", name: "", count: 5, bot: "lifelike", typed: {} };

/** @param {FacilitatorView} room */
export function people(room) {
  const connected = room.roster.filter((row) => row.connected && !row.removed).length;
  const [matches, number] = [finder(form.search), plainDigits(form.search).trim()];
  const rows = room.roster.filter(
    ({ seat, name, group }) => String(seat) === number || matches(name, groupName(room, group)),
  );
  rows.sort((a, b) => Number(a.removed ?? 0) - Number(b.removed ?? 0));
  if (!room.roster.length)
    return h(
      "section.card.stack",
      null,
      h("h2", null, t("People")),
      h("p.quiet", null, t("Nobody yet. Names appear here as people join.")),
    );
  return fold.draw(
    ".card.tools.people",
    {
      title: h("h2", null, t("People")),
      inside: t("{connected} of {count} connected", { connected, count: room.seats }),
      // After a round the talk matters, and before or during one the names do.
      usually: room.round?.phase !== "ended",
    },
    practice(room),
    room.roster.some((row) => row.bot) && playAlong(room),
    room.roster.length >= SEARCH_FROM &&
      field(t("Find by name or seat"), form, "search", { type: "search" }),
    list.draw("ul.plain.roster", rows, (row) => rosterRow(room, row)),
    room.seats > 2 &&
      h("button", { onclick: () => chooseWhomToRemove(rows) }, t("Remove several…")),
  );
}

/** How many have practised the game whose rules their phones show. @param {FacilitatorView} room */
function practice(room) {
  const { round, briefing, roster } = room;
  const game = round ? round.phase === "ended" && briefing : (briefing ?? page.games[0]);
  const present = roster.filter((row) => !row.bot && !row.removed);
  if (!game || needsNoPhones(room) || !present.length) return null;
  const count = present.filter((row) => row.practised?.includes(game)).length;
  const words = games[game].seats.practised(count, present.length);
  return words && h("p.practised", null, words);
}

/** @param {FacilitatorView} room @param {RosterRow} row */
const rosterRow = (room, row) =>
  h(
    "li",
    { key: row.seat },
    h(
      "button.line",
      { onclick: () => openSeat(row.seat) },
      aboveGroup(room, person(row), row.group),
      " ",
      h(
        "span.marks-of-seat",
        null,
        room.guests.listed > 0 && !row.listed && !row.bot && h("span.tag", null, t("walk-in")),
        " ",
        row.table && badge({ number: row.table, name: "" }, true),
        " ",
        status(row),
      ),
    ),
  );

/** @param {RosterRow} row */
function status(row) {
  if (row.removed) return h("span.tag.bad", null, t("removed"));
  if (row.sitting_out) return h("span.tag", null, t("sitting out"));
  if (row.hosted) return !row.bot && h("span.tag", null, t("no phone"));
  return row.connected
    ? h("span.tag.good", null, t("connected"))
    : h("span.tag.warn", null, t("offline"));
}

const aboutBots = () =>
  h(
    "p.quiet",
    null,
    t("The bots’ behaviour is designed, and not measured from people."),
    " ",
    helpLink("bots", t("About bots")),
  );

/** A phone's screen in a window of its own, for practising alone. @param {FacilitatorView} room */
function playAlong(room) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value");
  const onclick = () => open("", "preview", "popup,width=390,height=760");
  return h(
    "form.stack",
    { method: "post", action: `/rooms/${room.code}/preview/`, target: "preview" },
    h("input", { type: "hidden", name: "csrfmiddlewaretoken", value: token }),
    h("button", { type: "submit", onclick }, t("Play along in a preview")),
    room.roster.some((row) => row.bot === "lifelike") && aboutBots(),
  );
}

/** @param {FacilitatorView} room */
export function adding(room) {
  const addSeat = async () => {
    const { name } = form;
    if ((await send("seat.add", { name })) && form.name === name) form.name = "";
  };
  const game = games[room.round && room.round.phase !== "ended" ? room.round.game : nextGame(room)];
  const kinds = game.seats.botKinds();
  const bot = kinds ? form.bot : "lifelike";
  const addBots = () => problemWith(form) || send("seat.add_bots", { count: form.count, bot });
  const howMany = wholeNumber(
    1,
    MOST_SEATS,
    t("Type a whole number of bots, from 1 to {most}.", { most: MOST_SEATS }),
  );
  return h(
    "details",
    null,
    h("summary", null, t("Add bots, or someone with no phone")),
    h(
      ".stack",
      null,
      kinds &&
        menu(t("How they play"), kinds, form.bot, (kind) => {
          form.bot = kind;
        }),
      h(
        "form.row.ends",
        { onsubmit: addBots },
        typedField(t("How many"), form, form, "count", howMany, { inputmode: "numeric" }),
        h("button", { type: "submit" }, t("Add bots")),
      ),
      problemNotice(form),
      bot === "lifelike" && aboutBots(),
      h(
        "form.row.ends",
        { onsubmit: addSeat },
        field(t("Name"), form, "name", { required: true }),
        h("button", { type: "submit" }, t("Add a seat")),
      ),
    ),
  );
}
