// The wall: how to join, the round, the result and the debrief's slides. It never scrolls.

/** @import {Connection} from "./transport/connection.js" */
/** @import {ProjectorView} from "./views.js" */
import { debriefs } from "../engine/game/debrief.js";
import { games } from "../engine/game/projector.js";
import { atStake, endingOf, inRound, labelledClock } from "../engine/rounds/projector.js";
import { needsNoPhones } from "../engine/rounds/real-chips.js";
import { soundSwitches, startMusic } from "../engine/rounds/sound.js";
import { accompany, lastSeconds } from "../engine/rounds/theatre.js";
import { onChange } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { page, redraw } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { blankWall, obeyOnTheWall } from "../workshops/slides/blanking.js";
import { onShow, playing, slideCard } from "../workshops/slides/on-show.js";
import { useClicker } from "../workshops/slides/wall-clicker.js";
import { loadGames } from "./games.js";
import { followAddress } from "./joining/code.js";
import { joinCorner, lobby } from "./joining/projector.js";
import { connection as shared, showLive } from "./live.js";

const connection = /** @type {Connection<ProjectorView>} */ (shared);

connection.start();
followAddress();
startMusic();
await Promise.all([loadGames("projector", games), loadGames("debrief", debriefs)]);

const sceneChanged = onChange();

obeyOnTheWall(() => connection.room?.code);
if (page.clicker) useClicker(connection, page.clicker);
// Inside someone's slides the language cannot be changed, because its form has no cookie there.
document.body.classList.toggle("embedded", top !== window);
addEventListener("fullscreenchange", redraw);

showLive([connection], (room) => {
  const round = room.briefing ? null : room.round;
  const game = games[room.briefing ?? round?.game ?? page.games[0]];
  const shown = room.words?.purpose === "welcome" ? null : onShow(room);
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
        !needsNoPhones(room) &&
        room.words?.purpose !== "farewell" &&
        joinCorner(room),
      round && !room.words && labelledClock(round),
    ),
    h(
      "main.wall",
      { created: keepFitted },
      shown
        ? [slideCard(playing(shown, room))]
        : inLobby || !round
          ? lobby(room)
          : inRound(room, round),
    ),
    round && lastSeconds(round, () => atStake(round)),
    switches(),
  ];
});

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
  // What comes and goes inside a drawing takes no room, and measuring would hold up its animation.
  const refit = (/** @type {MutationRecord[]} */ changes) =>
    changes.every(({ target }) => target instanceof SVGElement) || fit();
  new MutationObserver(refit).observe(wall, { childList: true, subtree: true });
  addEventListener("resize", fit);
  requestAnimationFrame(fit);
}
