// A round on the wall: the game's own picture, or the race between the tables.

/** @import {Round} from "../../rooms/types.js" */
/** @import {ProjectorView} from "../../rooms/views.js" */
import {
  clock,
  clockLabel,
  countIn,
  debriefOf,
  getReady,
  pausedText,
  sceneOf,
} from "../../rooms/live.js";
import { note } from "../../rooms/notes/projector.js";
import { badge, finishedText } from "../../rooms/tables/badges.js";
import { h } from "../../survival/dom.js";
import { duration, say, t } from "../../survival/text.js";
import { games } from "../game/projector.js";
import { byPlace, race } from "./standings.js";
import { confetti, podium } from "./theatre.js";

/** @param {ProjectorView} room @param {Round} round */
export function inRound(room, round) {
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
  const beside = game.besideTables({ ...sceneOf(round), view: standings.shared });
  return h(".wall-tables", null, tables, beside);
}

/** @param {import("../../rooms/views.js").TableRow} row */
const onPodium = (row) => ({
  place: row.place ?? 0,
  who: badge(row),
  figure: row.timed ? `${duration(row.finished ?? 0)} · ${say(row.figure)}` : say(row.figure),
});

/** Not where tables do not compete, or none is ahead. @param {NonNullable<Round["standings"]>} standings */
const hasPodium = ({ method, rows }) => Boolean(method) && rows.some(({ place }) => place !== 1);

/** @param {Round} round */
export const labelledClock = (round) =>
  round.phase === "ended"
    ? clock(round)
    : h("span.break", null, h("span", { "aria-hidden": true }, clockLabel(round)), clock(round));

/** @param {Round} round */
export function endingOf(round) {
  if (round.standings) return hasPodium(round.standings) ? "podium" : "time";
  return games[round.game].ending(sceneOf(round));
}

/** @param {Round} round */
export const atStake = (round) =>
  round.standings ? finishedText(round.standings) : games[round.game].atStake(sceneOf(round));
