// After a round: its result, playing again, and stepping the projector through the debrief.

/** @import {Round} from "../../../rooms/types.js" */
/** @import {FacilitatorView} from "../../../rooms/views.js" */
/** @import {Slide} from "../../game/debrief.js" */
import { lookOf } from "../../../rooms/dashboard/next-action.js";
import { dashboardScene, send } from "../../../rooms/dashboard/shared.js";
import { clock, connection, debriefFailure, debriefOf } from "../../../rooms/live.js";
import { finishedText, tableName } from "../../../rooms/tables/badges.js";
import { menu } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { say, t } from "../../../survival/text.js";
import { afterwards } from "../../../workshops/improvising.js";
import { sendable } from "../../../workshops/questions/dashboard.js";
import { filmAgain } from "../../../workshops/slides/dashboard.js";
import { hasOverlay } from "../../../workshops/slides/on-show.js";
import { games } from "../../game/dashboard.js";
import { debriefs } from "../../game/debrief.js";
import { placeIn, spoilsNext } from "../slides.js";
import { byPlace, lanes } from "../standings.js";
import { afterARound, isAsPlayed, planFor } from "./plans.js";
import { start } from "./starting.js";

const WARNING = "spoiler-warning";

/** @param {FacilitatorView} room @param {Round} round */
export const afterRound = (room, round) => [result(room, round), debriefControls(room, round)];

/** @param {FacilitatorView} room @param {Round} round */
export function result(room, round) {
  const [game, recap] = [games[round.game], room.recaps[room.recaps.length - 1]];
  const plan = planFor(room, round.game);
  const again = isAsPlayed(room, plan) ? t("Play again") : t("Play again, as set up below");
  const look = !afterARound.isOpen() && lookOf(room, "start");
  return [
    h(
      "section.felt.row",
      null,
      h(
        ".grow.result",
        null,
        h("p", null, t("Round {number} is over", { number: round.number })),
        h("h2", null, round.standings ? finishedText(round.standings) : game.result.summary(recap)),
      ),
      clock(round),
      !room.agenda && h("button", { class: look, onclick: () => start(room, plan) }, again),
      h("a.button", { href: `/rooms/${room.code}/review/` }, t("Report and replay")),
    ),
    corrections(room, round),
  ];
}

/** @param {FacilitatorView} room @param {Round} round */
export const corrections = (room, round) =>
  games[round.game].result.corrections(dashboardScene(room, round, true));

/** @param {FacilitatorView} room @param {Round} round */
export const debriefControls = (room, round) => [
  round.standings && comparison(room, round, round.standings),
  (!round.standings || room.slide_table) && slideshow(room, round),
  afterwards(room),
];

/** @param {FacilitatorView} room @param {Round} round @param {NonNullable<Round["standings"]>} standings */
function comparison(room, round, { rows, method }) {
  /** @type {[number | null, string][]} */
  const tables = rows.map((row) => [
    row.number,
    t("The debrief of {table}", { table: tableName(row) }),
  ]);
  const show = (/** @type {number | null} */ table) =>
    send("slide.show", { slide: table ? 0 : null, table });
  const [leader] = byPlace(rows);
  const look = leader && lookOf(room, "debrief");
  const debrief = debriefOf(round, connection.debrief?.table ?? null);
  const slides = debrief ? debriefs[round.game].slides(debrief) : [];
  const shared = leader ? aboutAllTables(slides, leader.number) : [];
  const warning = !room.slide_table && spoilerWarning(room, slides, null);
  return h(
    "section.card.stack",
    null,
    menu(t("On the projector"), [[null, t("All tables")], ...tables], room.slide_table, show),
    !room.slide_table &&
      (look || shared.some(Boolean)) &&
      h(
        ".row",
        null,
        look &&
          h(
            "button.wraps",
            {
              class: look,
              "aria-describedby": warning && WARNING,
              onclick: () => show(leader.number),
            },
            t("Show the debrief of {table}", { table: tableName(leader) }),
          ),
        shared,
      ),
    warning,
    !room.slide_table && [lanes(byPlace(rows)), method && h("p.quiet", null, say(method))],
  );
}

/** Straight to the slides that are the same at every table. @param {Slide[]} slides @param {number} table */
function aboutAllTables(slides, table) {
  return slides.map(
    ({ title, wholeRoom }, slide) =>
      wholeRoom &&
      h(
        "button.wraps",
        { onclick: () => send("slide.show", { slide, table }) },
        t("Show “{title}”", { title }),
      ),
  );
}

/**
 * It names no slide, since the room may be reading this screen.
 * @param {FacilitatorView} room @param {Slide[]} slides @param {number | null} index The one on show.
 */
const spoilerWarning = ({ spoilers }, slides, index) =>
  spoilsNext(spoilers, slides, index) &&
  h(
    "p.notice",
    { id: WARNING },
    t("If they will play again, stop here: the next slide can give the game’s trick away."),
  );

/** @param {FacilitatorView} room @param {Round} round */
function slideshow(room, round) {
  const table = room.slide_table;
  const debrief = debriefOf(round, table);
  if (!debrief) return debriefFailure(round) ?? h("p.card", null, t("Preparing the debrief…"));
  const slides = debriefs[round.game].slides(debrief);
  const place = placeIn(room, slides);
  const index = place < 0 || hasOverlay(room) ? null : place;
  // With an agenda, Next and Back are the agenda's, and the slide is shown beneath them.
  const [back, next] = room.agenda
    ? [t("The slide before"), t("The slide after")]
    : [t("Back"), t("Next")];
  const { headline, body, questions } = slides[index ?? 0];
  const warning = place === (index ?? -1) && spoilerWarning(room, slides, index);
  /** @param {number | null} slide @param {string} label @param {object} [props] */
  const turnTo = (slide, label, props) =>
    h(
      "button",
      {
        ...props,
        disabled: slide === slides.length,
        onclick: () => send("slide.show", { slide, table: slide === null ? null : table }),
      },
      label,
    );
  return h(
    "section.card.stack",
    null,
    h(
      ".row",
      null,
      h("h2.grow", null, index === null ? t("Debrief") : slides[index].title),
      index !== null && h("span.quiet", null, `${index + 1} / ${slides.length}`),
      index !== null && !room.agenda && slides[index].film && filmAgain(room),
      index !== null && turnTo(index ? index - 1 : null, back),
      turnTo(
        index === null ? Math.max(0, place) : index + 1,
        index === null ? t("Show on the projector") : next,
        { class: lookOf(room, "debrief"), "aria-describedby": warning && WARNING },
      ),
    ),
    warning,
    index !== null &&
      !room.agenda &&
      h(
        ".slide.stack",
        { key: index },
        headline && h("h3", null, headline),
        questions ? sendable(questions) : body,
      ),
  );
}
