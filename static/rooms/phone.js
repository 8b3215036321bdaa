// A participant's screen. It always says what to do next; the game draws the play itself.

/** @import {PhoneGame, Room, Round, Seat} from "./types.js" */
import { announce, buzz, onChange } from "../survival/alerts.js";
import { card } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { person, t } from "../survival/text.js";
import { answering, keepsakeLink, noticeQuestion, slidesSwitch } from "../workshops/answering.js";
import { titleOf, wordsBody } from "../workshops/words.js";
import { dismissed } from "./dismissed.js";
import { loadGames } from "./games.js";
import {
  clock,
  connection,
  debriefFailure,
  debriefOf,
  pausedText,
  sceneOf,
  showLive,
} from "./live.js";
import { lookUp } from "./look-up.js";
import { ownTable, tableEnding } from "./phone-table.js";
import { badge } from "./tables.js";

/** @type {Record<string, PhoneGame>} */
const games = await loadGames("phone");
// Most phones never show the slides, and so never load them.
const slides = page.slides ? await import("../workshops/own-device.js") : null;
const noteChanged = onChange();
const sceneChanged = onChange();
const noteRead = dismissed("note");

showLive((room) => {
  const seat = /** @type {Seat} */ (connection.seat);
  const round = room.briefing ? null : room.round;
  sceneChanged(`${round?.number} ${round?.phase === "ended"} ${round?.finished}`, () =>
    scrollTo(0, 0),
  );
  noticeQuestion(room.question);
  return [
    h(
      "header.phone-top",
      null,
      h(
        ".phone-bar",
        null,
        h("h1", null, person(seat.who)),
        h(
          ".corner",
          null,
          seat.table && badge(seat.table, true),
          round && !room.words && clock(round),
        ),
      ),
      round?.phase === "paused" && h("p.notice", null, h("strong", null, pausedText(round))),
      note(room, seat),
      h(".toasts", { unmanaged: true }),
    ),
    h(
      "main.phone.stack",
      { tabindex: -1 },
      room.question ? answering(room.question, seat) : ownWords(room),
      slides?.current(room),
      room.wrapped_up && !saysFarewell(room) && keepsakeLink(),
      !room.question && !saysFarewell(room) && theGame(room, round, seat),
      (!round || round.phase === "ended") && slidesSwitch(),
    ),
  ];
});

/** @param {Room} room */
const saysFarewell = (room) => room.words?.purpose === "farewell";

/** @param {Room} room @param {Round | null} round @param {Seat} seat */
const theGame = (room, round, seat) =>
  round && seat.view && seat.round === round.number
    ? [room.words?.purpose === "break" && rules(room), playing(room, round, seat)]
    : waiting(room, seat);

/** A welcome tells people how to join, which this one has done. @param {Room} room */
function ownWords(room) {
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
      keepsakeLink("primary"),
    ],
  );
}

/** @param {Room} room */
function rules(room) {
  const shown = games[room.briefing ?? room.round?.game ?? page.games[0]];
  const variant = room.briefing ? room.variant : room.round?.view;
  return card(t("How to play {game}", { game: shown.title() }), shown.rules(variant));
}

/** @param {Room} room @param {Round} played @param {Seat} seat */
function playing(room, played, seat) {
  const { send, ask, outbox } = connection;
  // To a table that has finished, its game is over, whatever the others are doing.
  const early = played.finished !== null && played.phase !== "ended";
  /** @type {Round} */
  const round = early ? { ...played, phase: "ended" } : played;
  const failure = debriefFailure(round);
  const scene = {
    ...sceneOf(round),
    me: seat.who,
    own: seat.view,
    send,
    ask,
    outbox,
    storyDelayed: early || Boolean(failure),
    seated: Boolean(seat.table),
    find: (/** @type {string} */ text) => lookUp(ask, "find", { text }, room),
    history: (/** @type {unknown} */ version) => lookUp(ask, "history", {}, version),
  };
  const game = games[round.game];
  const ended = round.phase === "ended";
  return h(".stack.game", { key: `${round.number} ${ended}` }, [
    failure,
    ended && !early && seat.table && round.table !== seat.table.number && ownTable(room, seat),
    tableEnding(round, early),
    ended ? game.result(scene, debriefOf(round)) : game.play(scene),
    ended && !early && round.table === seat.table?.number && ownTable(room, seat),
  ]);
}

/** @param {Room} room @param {Seat} seat */
function waiting(room, seat) {
  const underWay = room.round && room.round.phase !== "ended";
  // An agenda's first steps come before any game has been chosen.
  const hasRules = !room.words || room.briefing || room.round;
  let [headline, next] = [t("You’re in!"), t("Wait here. The facilitator will start the round.")];
  if (seat.sitting_out) {
    [headline, next] = [t("You are sitting out"), t("Ask the facilitator if you want to play.")];
  } else if (underWay) {
    [headline, next] = [t("A round is under way"), t("Watch, or ask to be dealt in.")];
  }
  return [
    h(
      "section.felt.stack.centred",
      { key: "waiting" },
      h("h2.headline", null, headline),
      h("p", null, next),
      h("p", null, t("Your seat number is {number}.", { number: String(seat.who.seat) })),
    ),
    ownTable(room, seat),
    hasRules && rules(room),
  ];
}

/** The facilitator's latest words, to this seat or to all. @param {Room} room @param {Seat} seat */
function note(room, seat) {
  const latest = (seat.note?.seq ?? 0) > (room.note?.seq ?? 0) ? seat.note : room.note;
  noteChanged(latest?.seq, () => {
    if (!latest) return;
    announce(latest.text);
    buzz();
  });
  if (!latest || latest.seq <= noteRead.value) return null;
  const read = () => {
    noteRead.value = latest.seq;
  };
  return h(
    ".notice.row",
    null,
    h("p.grow", null, h("strong", null, t("Facilitator:")), " ", h("bdi", null, latest.text)),
    h("button", { onclick: read }, t("Got it")),
  );
}
