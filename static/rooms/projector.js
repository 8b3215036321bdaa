// The wall: how to join, the round, the result and the debrief's slides. It never scrolls.

/** @import {DebriefGame, ProjectorGame, Room, Round} from "./types.js" */
import { chime, onChange, sound } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { page } from "../survival/screen.js";
import { person, t } from "../survival/text.js";
import { isFresh } from "./fresh.js";
import { loadGames } from "./games.js";
import { qr, spaced } from "./joining.js";
import { clock, debriefOf, pausedText, sceneOf, showLive } from "./live.js";

const MOST_NAMES = 48;

/** @type {[Record<string, ProjectorGame>, Record<string, DebriefGame>]} */
const [games, debriefs] = await Promise.all([loadGames("projector"), loadGames("debrief")]);
const address = () => page.origin.replace(/^https?:\/\//, "");
const phaseChanged = onChange();

showLive((room) => {
  const round = room.briefing ? null : room.round;
  const game = games[room.briefing ?? round?.game ?? page.games[0]];
  phaseChanged(round?.phase, () =>
    chime(...(round?.phase === "ended" ? [784, 659, 523] : [523, 784])),
  );
  return [
    h(
      "header.wall-bar",
      null,
      h("h1", null, h("bdi", null, room.title || game.title())),
      round && !room.locked && joinCorner(room),
      round && clock(round),
    ),
    h("main.wall", { created: keepFitted }, round ? inRound(room, round) : lobby(room)),
    soundSwitch(),
  ];
});

/** @param {Room} room @param {Round} round */
function inRound(room, round) {
  const debrief = debriefOf(round);
  const slides = debrief && room.slide !== null ? debriefs[round.game].slides(debrief) : [];
  const index = Math.min(room.slide ?? 0, slides.length - 1);
  if (index >= 0) {
    const { title, body } = slides[index];
    const place = h("span.quiet", null, `${index + 1} / ${slides.length}`);
    const heading = h(".row.spread", null, h("h2", null, title), place);
    return [h("section.card.slide.stack", { key: index }, heading, body)];
  }
  return [
    round.phase === "paused" && h("p.notice.centred", null, h("strong", null, pausedText(round))),
    note(room),
    games[round.game].play(sceneOf(round)),
  ];
}

/** @param {Room} room */
function lobby(room) {
  const game = games[room.briefing ?? page.games[0]];
  const shown = room.arrivals.slice(-MOST_NAMES);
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
        h("p", null, t("or go to {address} and type", { address: address() })),
        h("p.code", null, spaced(room.code)),
        page.warning && h("p.notice.bad.quiet", null, page.warning),
      ),
      h(
        ".stack",
        null,
        h("section.card.stack", null, h("h2", null, game.title()), game.rules(room.variant)),
        h("h2", null, t("Here so far: {count}", { count: room.seats })),
        h(
          "ul.arrivals.plain",
          { class: shown.length > 15 && "crowded" },
          shown
            .reverse()
            .map(({ who, connected }) =>
              h("li", { key: who.seat, class: !connected && "away" }, person(who)),
            ),
        ),
      ),
    ),
  ];
}

/** @param {Room} room */
const note = (room) =>
  room.note && isFresh(room.note) && h("p.notice.centred", null, h("bdi", null, room.note.text));

/** @param {Room} room */
const joinCorner = (room) =>
  h(".join-corner", null, h("p", null, address(), h("span.code", null, spaced(room.code))), qr());

function soundSwitch() {
  const flip = () => {
    sound.value = !sound.value;
    chime(659);
  };
  return h(
    "aside.wall-sound",
    { "aria-label": t("Sound") },
    h("button", { "aria-pressed": sound.value, onclick: flip }, t("Sound")),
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
