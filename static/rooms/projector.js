// The wall: how to join, the round, the result and the debrief's slides. It never scrolls.

import { soundSwitches } from "../engine/rounds/sound.js";
import { byPlace, race } from "../engine/rounds/standings.js";
import { accompany, confetti, lastSeconds, podium } from "../engine/rounds/theatre.js";
/** @import {DebriefGame, ProjectorGame, Room, Round} from "./types.js" */
import { onChange } from "../survival/alerts.js";
import { asName, h } from "../survival/dom.js";
import { page, redraw } from "../survival/screen.js";
import { person, say, t, tn } from "../survival/text.js";
import { blankWall, obeyOnTheWall } from "../workshops/slides/blanking.js";
import { onShow, slideCard } from "../workshops/slides/on-show.js";
import { useClicker } from "../workshops/slides/wall-clicker.js";
import { titleOf, wordsBody } from "../workshops/slides/words.js";
import { loadGames } from "./games.js";
import { qr, spaced, verbatim } from "./joining/code.js";
import {
  clock,
  clockLabel,
  connection,
  countIn,
  debriefOf,
  getReady,
  pausedText,
  sceneOf,
  showLive,
} from "./live.js";
import { isFresh } from "./notes/fresh.js";
import { badge, finishedText } from "./tables/badges.js";

const MOST_NAMES = 48;
const MOST_TABLES_LISTED = 12;

/** @type {[Record<string, ProjectorGame>, Record<string, DebriefGame>]} */
const [games, debriefs] = await Promise.all([loadGames("projector"), loadGames("debrief")]);
const address = () => page.origin.replace(/^https?:\/\//, "");

const sceneChanged = onChange();

obeyOnTheWall(() => connection.room?.code);
if (page.clicker) useClicker(page.clicker, debriefs);
// Inside someone's slides the language cannot be changed, because its form has no cookie there.
document.body.classList.toggle("embedded", top !== window);
addEventListener("fullscreenchange", redraw);

showLive((room) => {
  const round = room.briefing ? null : room.round;
  const game = games[room.briefing ?? round?.game ?? page.games[0]];
  const shown = room.words?.purpose === "welcome" ? null : onShow(room, debriefs);
  const inLobby = !shown && (!round || Boolean(room.words));
  // Whoever moves the room on wants it to see where it is.
  sceneChanged(`${shown?.key} ${round?.number} ${round?.phase === "ended"}`, () =>
    blankWall(false),
  );
  accompany(round, round ? endingOf(round) : "time", shown ? "slide" : inLobby ? "lobby" : "round");
  return [
    h(
      "header.wall-bar",
      { class: room.brand && "branded", style: { "--brand": room.brand?.accent } },
      room.brand?.logo &&
        h("img.wall-logo", { src: `logo.png?${room.brand.logo}`, alt: t("Logo") }),
      h("h1", null, h("bdi", null, room.title || game.title())),
      !inLobby &&
        !room.locked &&
        !room.phoneless &&
        room.words?.purpose !== "farewell" &&
        joinCorner(room),
      round && !room.words && labelledClock(round),
    ),
    h(
      "main.wall",
      { created: keepFitted },
      shown ? [slideCard(shown)] : inLobby || !round ? lobby(room) : inRound(room, round),
    ),
    round && lastSeconds(round, () => atStake(round)),
    switches(),
  ];
});

/** @param {Round} round */
const labelledClock = (round) =>
  round.phase === "ended"
    ? clock(round)
    : h("span.break", null, h("span", { "aria-hidden": true }, clockLabel(round)), clock(round));

/** @param {Round} round */
function endingOf(round) {
  if (round.standings) return hasPodium(round.standings) ? "podium" : "time";
  return games[round.game].ending?.(sceneOf(round)) ?? "time";
}

/** @param {Round} round */
const atStake = (round) =>
  round.standings ? finishedText(round.standings) : games[round.game].atStake?.(sceneOf(round));

/** Not where tables do not compete, or none is ahead. @param {NonNullable<Round["standings"]>} standings */
const hasPodium = ({ method, rows }) => Boolean(method) && rows.some(({ place }) => place !== 1);

/** @param {Room} room @param {Round} round */
function inRound(room, round) {
  if (countIn(round)) return [getReady(round)];
  const scene = { ...sceneOf(round), debrief: debriefOf(round) };
  return [
    round.phase === "paused" && h("p.notice.centred", null, h("strong", null, pausedText(round))),
    note(room),
    round.standings ? atTables(round, round.standings) : games[round.game].play(scene),
  ];
}

/** @param {Round} round @param {NonNullable<Round["standings"]>} standings */
function atTables(round, standings) {
  const [game, ended] = [games[round.game], round.phase === "ended"];
  const title = standings.method ? t("The tables") : game.title();
  const tables = h(
    "section.card.stack.standings",
    null,
    h(
      ".row.spread",
      null,
      h("h2", null, ended ? t("Round {number} is over", { number: round.number }) : title),
      standings.method && h("strong", null, finishedText(standings)),
    ),
    ended && hasPodium(standings) && podium(byPlace(standings.rows).map(onPodium)),
    race(standings, ended),
  );
  if (ended) return [tables, standings.finished > 0 && confetti()];
  const beside = game.besideTables?.({ ...sceneOf(round), view: standings.shared });
  return h(".wall-tables", null, tables, beside ?? h("section.card.stack", null, game.rules()));
}

/** @param {import("./views.js").TableRow} row */
const onPodium = (row) => ({
  place: row.place ?? 0,
  who: badge(row),
  figure: say(row.figure),
});

/** @param {Room} room */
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

/** @param {Room} room */
function lobby(room) {
  const game = games[room.briefing ?? page.games[0]];
  const briefing = (game.briefing ?? game.rules)(room.variant);
  if (room.phoneless)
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

/** @param {Room} room */
const note = (room) =>
  room.note && isFresh(room.note) && h("p.notice.centred", null, h("bdi", null, room.note.text));

/** @param {Room} room */
const joinCorner = (room) =>
  h(
    ".join-corner",
    null,
    h("p", null, verbatim(address()), h("span.code", null, verbatim(spaced(room.code)))),
    qr(),
  );

function switches() {
  const full = Boolean(document.fullscreenElement);
  const resize = () =>
    full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return h(
    "aside.wall-switches.row",
    { "aria-label": t("This screen") },
    soundSwitches(),
    document.fullscreenEnabled &&
      h("button", { onclick: resize }, full ? t("Leave full screen") : t("Full screen")),
  );
}

/** Shrinks whatever would overflow, such as a long message in a wordy language. @param {HTMLElement} wall */
function keepFitted(wall) {
  const fit = () => {
    let scale = 1;
    do {
      document.documentElement.style.setProperty("--fit", String(scale));
      scale -= 0.04;
    } while (scale > 0.5 && wall.scrollHeight > wall.clientHeight + 1);
  };
  new MutationObserver(fit).observe(wall, { childList: true, subtree: true });
  addEventListener("resize", fit);
  requestAnimationFrame(fit);
}
