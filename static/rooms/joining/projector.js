// The wall while people arrive: how to join, who has, and the rules.

/** @import {ProjectorView} from "../views.js" */
import { games } from "../../engine/game/projector.js";
import { needsNoPhones } from "../../engine/rounds/real-chips.js";
import { asName, h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { person, t, tn } from "../../survival/text.js";
import { titleOf, wordsBody } from "../../workshops/slides/words.js";
import { note } from "../notes/projector.js";
import { badge } from "../tables/badges.js";
import { qr, spaced, verbatim } from "./code.js";

const MOST_NAMES = 48;
const MOST_TABLES_LISTED = 12;

const address = () => page.origin.replace(/^https?:\/\//, "");

/** @param {ProjectorView} room */
export function lobby(room) {
  const game = games[room.briefing ?? page.games[0]];
  const briefing = game.briefing(room.variant);
  if (needsNoPhones(room))
    return [
      note(room),
      h("section.card.stack.rules-only", null, h("h2", null, game.title()), briefing),
    ];
  return [
    note(room),
    h(
      ".wall-lobby",
      null,
      h(
        "section.card.stack.centred",
        null,
        h("h2", null, room.locked ? t("The room is locked") : t("Scan to join")),
        qr(),
        h("p", null, t("or go to {address} and type", { address: asName(address()) })),
        h("p.code", null, verbatim(spaced(room.code))),
        page.warning && h("p.notice.bad.quiet", null, page.warning),
      ),
      h(
        ".stack",
        null,
        room.words
          ? h(
              "section.card.stack.worded",
              null,
              h("h2.wraps", { dir: "auto" }, titleOf(room.words)),
              wordsBody(room.words),
            )
          : h("section.card.stack", null, h("h2", null, game.title()), briefing),
        h("h2", null, tn("{count} person has joined", "{count} people have joined", room.seats)),
        arrivals(room),
      ),
    ),
  ];
}

/** @param {ProjectorView} room */
function arrivals({ arrivals: all, seating, seats }) {
  const shown = all.slice(-MOST_NAMES).reverse();
  // Everyone can find their table here only if everyone is listed.
  const grouped = seating.length > 0 && seating.length <= MOST_TABLES_LISTED && seats <= all.length;
  const item = (/** @type {typeof all[0]} */ { who, connected }) =>
    h("li", { key: who.seat, class: !connected && "away" }, person(who));
  if (!grouped)
    return h("ul.arrivals.plain", { class: shown.length > 15 && "crowded" }, shown.map(item));
  const group = (/** @type {typeof seating[0]} */ table) => {
    const names = all.filter((each) => each.table === table.number).map(({ who }) => who.name);
    return h(
      "li",
      { key: table.number },
      badge(table),
      h(
        "p",
        null,
        names.map((name, at) => [at > 0 && ", ", h("bdi", { translate: "no" }, name)]),
      ),
    );
  };
  return h("ul.plain.seating", { class: seats > 24 && "crowded" }, seating.map(group));
}

/** @param {ProjectorView} room */
export const joinCorner = (room) =>
  h(
    ".join-corner",
    null,
    h("p", null, verbatim(address()), h("span.code", null, verbatim(spaced(room.code)))),
    qr(),
  );
