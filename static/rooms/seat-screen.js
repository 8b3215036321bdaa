// What one participant sees. It always says what to do next; the game draws the play itself.

/** @import {Child} from "../survival/dom.js" */
/** @import {Connection} from "./transport/connection.js" */
/** @import {Round, Seat} from "./types.js" */
/** @import {RoomView} from "./views.js" */
import { games } from "../engine/game/phone.js";
import { hasRealChips } from "../engine/rounds/real-chips.js";
import { onChange } from "../survival/alerts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { person, t } from "../survival/text.js";
import { chatParts } from "../workshops/chat/phone.js";
import {
  answering,
  keepsakeLink,
  noticeQuestion,
  unsentWords,
} from "../workshops/questions/answering.js";
import { titleOf, wordsBody } from "../workshops/slides/words.js";
import {
  clock,
  countIn,
  debriefFailure,
  debriefOf,
  getReady,
  pausedText,
  sceneOf,
} from "./live.js";
import { note } from "./notes/phone.js";
import { ownName } from "./seats/own-name.js";
import { perSeat, scrollToTop } from "./seats/per-seat.js";
import { warmUp } from "./seats/warm-up.js";
import { badge } from "./tables/badges.js";
import { ownTable, tableEnding } from "./tables/phone.js";
import { lookUp } from "./transport/look-up.js";

const sceneChanged = perSeat(onChange);

/**
 * @param {Connection} connection @param {RoomView} room @param {Child} [slide]
 * @returns {{top: Child, body: Child, between: boolean}} `between` is true while no round is open.
 */
export function seatScreen(connection, room, slide) {
  const seat = /** @type {Seat} */ (connection.seat);
  const [round, number] = [room.briefing ? null : room.round, seat.who.seat];
  sceneChanged(number)(
    `${round?.number} ${round?.phase === "ended"} ${round?.finished} ${round?.held}`,
    () => scrollToTop(number),
  );
  noticeQuestion(connection, room.question, number);
  const chat = chatParts(connection, room, seat);
  const top = [
    h(
      ".phone-bar",
      null,
      h("h1", null, person(seat.who)),
      chat.button,
      h(
        ".corner",
        null,
        seat.table && badge(seat.table, true),
        round && !room.words && clock(round),
      ),
    ),
    round?.phase === "paused" && h("p.notice", null, h("strong", null, pausedText(round))),
    note(room, seat),
    chat.below,
  ];
  const between = !round || round.phase === "ended";
  const body = [
    room.question ? answering(connection, room.question, seat) : ownWords(connection, room),
    between && unsentWords(room.question, number),
    !room.question && chat.inBreak,
    slide,
    room.wrapped_up && !saysFarewell(room) && keepsakeLink(connection),
    !room.question && !saysFarewell(room) && theGame(connection, room, round, seat),
    ownName(connection, seat, between && !room.question),
  ];
  return { top, body, between };
}

/** @param {RoomView} room */
const saysFarewell = (room) => room.words?.purpose === "farewell";

/** @param {Connection} connection @param {RoomView} room @param {Round | null} round @param {Seat} seat */
const theGame = (connection, room, round, seat) =>
  round && seat.view && seat.round === round.number
    ? [room.words?.purpose === "break" && rules(room), playing(connection, room, round, seat)]
    : [round && lookBack(connection, round), waiting(connection, room, seat)];

/** Someone who sat a round out may still have a story in its debrief. @param {Connection} connection @param {Round} round */
function lookBack(connection, round) {
  const story = debriefOf(round, connection.debrief?.table ?? null, connection);
  return story ? games[round.game].lookBack(story) : null;
}

/** A welcome tells people how to join, which this one has done. @param {Connection} connection @param {RoomView} room */
function ownWords(connection, room) {
  const { words } = room;
  if (!words || words.purpose === "welcome") return null;
  return h(
    "section.card.stack",
    { key: `words ${words.seq}` },
    titleOf(words) && h("h2.headline.wraps", { dir: "auto" }, titleOf(words)),
    wordsBody(words),
    saysFarewell(room) && [
      h(
        "p",
        null,
        t("Your page has your story and the idea of the game. Save it before you leave."),
      ),
      keepsakeLink(connection, "primary"),
    ],
  );
}

/** The game that is being explained or played. @param {RoomView} room */
const currentGame = ({ briefing, round, variant }) => ({
  name: briefing ?? round?.game ?? page.games[0],
  variant: briefing ? variant : round?.view,
});

/** @param {RoomView} room */
function rules(room) {
  const { name, variant } = currentGame(room);
  return card(t("How to play {game}", { game: games[name].title() }), games[name].rules(variant));
}

/** @param {Connection} connection @param {RoomView} room @param {Round} played @param {Seat} seat */
function playing(connection, room, played, seat) {
  if (countIn(played)) return getReady(played);
  const { send, ask, outbox } = connection;
  // To a table that has finished, its game is over, whatever the others are doing.
  const early = played.finished !== null && played.phase !== "ended";
  /** @type {Round} */
  const round = early ? { ...played, phase: "ended" } : played;
  const failure = debriefFailure(round, connection);
  const scene = {
    ...sceneOf(round),
    me: seat.who,
    own: seat.view,
    send,
    ask,
    outbox,
    storyDelayed: early || Boolean(failure),
    seated: Boolean(seat.table),
    muted: seat.muted,
    silenced: seat.silenced,
    find: (/** @type {string} */ text) => lookUp(ask, "find", { text }, room),
    history: (/** @type {unknown} */ version) => lookUp(ask, "history", {}, version),
  };
  const game = games[round.game];
  const ended = round.phase === "ended";
  return h(".stack.game", { key: `${round.number} ${ended}`, class: ended && "ended" }, [
    failure,
    ended &&
      !early &&
      seat.table &&
      round.table !== seat.table.number &&
      ownTable(connection, room, seat),
    tableEnding(round, early),
    ended ? game.result(scene, debriefOf(round, round.table, connection)) : game.play(scene),
    ended && !early && round.table === seat.table?.number && ownTable(connection, room, seat),
  ]);
}

/** @param {Connection} connection @param {RoomView} room @param {Seat} seat */
function waiting(connection, room, seat) {
  const underWay = room.round && room.round.phase !== "ended";
  // An agenda's first steps come before any game has been chosen.
  const hasRules = !room.words || room.briefing || room.round;
  let [headline, next] = [t("You’re in!"), t("Wait here. The facilitator will start the round.")];
  if (underWay && hasRealChips(room.round)) {
    [headline, next] = [t("Put your phone away"), t("This round is played with real chips.")];
  } else if (seat.sitting_out) {
    [headline, next] = [t("You are sitting out"), t("Ask the facilitator if you want to play.")];
  } else if (underWay) {
    [headline, next] = [
      t("A round is under way"),
      t("Watch, or ask the facilitator to let you join it."),
    ];
  }
  const { name, variant } = currentGame(room);
  return [
    h(
      "section.felt.stack.centred",
      { key: "waiting" },
      h("h2.headline", null, headline),
      h("p", null, next),
      h("p", null, t("Your seat number is {number}.", { number: String(seat.who.seat) })),
    ),
    ownTable(connection, room, seat),
    hasRules && !underWay && warmUp(connection, seat, name, variant),
    hasRules && rules(room),
  ];
}
