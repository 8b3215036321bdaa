// The round again (bank/debrief/film.py): as a film for the room, and as its stills for paper.

/** @import {Film, Point} from "../views.js" */
import { h } from "../../survival/dom.js";
import { redraw } from "../../survival/screen.js";
import { duration, say, t } from "../../survival/text.js";
import { dominoesText, figures, safeText } from "../storm/figures.js";
import { afterwards, picture, stormAt } from "../storm/picture.js";
import { staysStill, walker } from "../storm/walks.js";
import { reelAt } from "./reel.js";

const DRAWN_EVERY = 200;

const walksIn = walker();
const screening = { showing: "", began: 0, timer: 0 };

/** @param {Film} film @param {number} frame @param {number} elapsed */
function shot({ frames, limit, only_dominoes: real }, frame, elapsed) {
  const [, players, safe, steppedOut, dominoes] = frames[frame];
  return {
    counts: { players, safe, steppedOut },
    dominoes: real ? dominoes : 0,
    storm: stormAt(elapsed, limit),
    weather: /** @type {const} */ ("still"),
    label: real ? dominoesText(dominoes, players) : safeText({ safe, players }),
  };
}

/** @param {Film} film */
function lastShot(film) {
  const last = shot(film, film.frames.length - 1, film.duration);
  if (film.survivors === null) return last;
  return { ...afterwards(film.survivors, last.counts.players), label: say(film.ending) };
}

/** @param {Point} point */
function sentence({ label, praise, sequel }) {
  const more = praise ?? sequel;
  return [h("strong", null, say(label)), more && [" ", say(more)]];
}

/** @param {Film} film */
export function storyboard(film) {
  /** @param {import("../storm/picture.js").Picture} still @param {number} elapsed @param {import("../../survival/dom.js").Child} words */
  const panel = (still, elapsed, words) =>
    h(
      "li",
      null,
      h(".scene", null, picture(still)),
      h("p", null, h("span.clock", null, duration(elapsed)), " ", words),
    );
  return h(
    "ol.plain.storyboard",
    // Four stills would leave one alone on its row.
    { class: film.stops.length === 3 && "in-four" },
    film.stops.map(({ frame, point }) =>
      panel(shot(film, frame, point.elapsed), point.elapsed, sentence(point)),
    ),
    panel(lastShot(film), film.duration, h("strong", null, say(film.ending))),
  );
}

/** @param {Film} reel @param {string} showing @param {number} age */
export function film(reel, showing, age) {
  if (staysStill()) return storyboard(reel);
  if (showing !== screening.showing)
    Object.assign(screening, { showing, began: performance.now() - age });
  const { frame, elapsed, stop, stopped, over } = reelAt(reel, performance.now() - screening.began);
  clearTimeout(screening.timer);
  if (!over) screening.timer = window.setTimeout(redraw, DRAWN_EVERY);
  const now = over ? lastShot(reel) : shot(reel, frame, elapsed);
  const lost = over && now.counts.safe < now.counts.players;
  const walks = lost ? [] : walksIn(String(screening.began), now.counts);
  const weather = over || (stopped && stop >= 0) ? now.weather : "moving";
  const point = reel.stops[stop]?.point;
  const again = () => Object.assign(screening, { began: performance.now() });
  return h(
    ".film",
    null,
    h(
      ".scene",
      { key: screening.began },
      picture({ ...now, weather, walks }),
      !over && figures(now.counts, reel.only_dominoes ? now.dominoes : null),
      h("p.clock", { role: "timer", "aria-label": t("Time played") }, duration(elapsed)),
    ),
    track(reel, elapsed),
    h(
      ".subtitle",
      null,
      h(
        "p",
        { "aria-live": "polite" },
        over
          ? h("strong", null, say(reel.ending))
          : point
            ? [h("span.clock", null, duration(point.elapsed)), " ", sentence(point)]
            : t("A storm is coming, and each domino is a place in the shelter."),
      ),
      over && h("button", { onclick: again }, t("Replay the film")),
    ),
  );
}

/** @param {Film} film @param {number} elapsed */
function track({ stops, frames, duration: whole }, elapsed) {
  const along = (/** @type {number} */ time) => ({ "--along": whole ? time / whole : 1 });
  const marks = stops.map(({ frame }) => h("i", { style: along(frames[frame][0]) }));
  return h(".film-track", { style: along(elapsed) }, marks);
}
