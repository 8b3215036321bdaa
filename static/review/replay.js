// The replay: the controls, what happened at this moment, and the dashboard as it stood.

/** @import {Position} from "./positions.js" */
import { games } from "../engine/game/dashboard.js";
import { lanes } from "../engine/rounds/standings.js";
import { loadGames } from "../rooms/games.js";
import { hidden, hidingSwitch } from "../rooms/hiding.js";
import { tableName } from "../rooms/tables/badges.js";
import { copy } from "../survival/clipboard.js";
import { choice, inputOf, menu } from "../survival/controls.js";
import { h } from "../survival/dom.js";
import { show } from "../survival/screen.js";
import { duration, say, t } from "../survival/text.js";
import { goTo, playhead, playOrPause, setSpeed } from "./playhead.js";
import { last, ofTable, timeline } from "./positions.js";

const SPEEDS = [1, 4, 16, 64];

await loadGames("dashboard", games);

const { first, times, marks } = timeline;
/** The moment whose link was last asked for, and whether it reached the clipboard. */
const linked = { seq: 0, copied: false };
const timeAt = (/** @type {number} */ seq) => duration(times[seq - first]);

show(() => {
  const { seq, round, roster } = playhead.shown;
  const scene = {
    round,
    view: round.view,
    elapsed: times[seq - first],
    roster,
    hidden: hidden.value,
  };
  const points = !hidden.value && turningPoints();
  return [
    controls(),
    hidingSwitch(),
    happening(playhead.shown),
    points,
    allTables(playhead.shown),
    games[round.game].play.panel(scene),
  ];
});

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.target instanceof Element && event.target.closest("input, select, .scrolls");
  if (by && !taken && !(event.altKey || event.metaKey)) goTo(playhead.seq + by);
});

/** @param {Position} position */
function allTables({ seq, round: { standings, table } }) {
  if (!standings) return null;
  /** @type {[number | null, string][]} */
  const tables = standings.rows.map((row) => [row.number, tableName(row)]);
  return h(
    "section.card.stack",
    null,
    h("details", null, h("summary", null, t("All tables")), lanes(standings.rows)),
    menu(t("The table shown below"), tables, table, (chosen) =>
      location.assign(`?at=${seq}&table=${chosen}`),
    ),
  );
}

function controls() {
  const { seq, playing, speed } = playhead;
  return h(
    "section.felt.stack.transport",
    { "aria-label": t("Replay") },
    h(
      ".row",
      null,
      h("span.clock", null, timeAt(seq)),
      h(
        ".choice",
        null,
        h("button", { "data-repeats": "", onclick: () => goTo(seq - 1) }, t("Back")),
        h("button.play", { onclick: playOrPause }, playing ? t("Pause") : t("Play")),
        h("button", { "data-repeats": "", onclick: () => goTo(seq + 1) }, t("Next")),
      ),
      h("span.grow"),
      choice(
        t("Speed"),
        SPEEDS.map((factor) => [factor, `${factor}×`]),
        speed,
        setSpeed,
      ),
    ),
    scrubber(seq),
  );
}

/** @param {number} seq */
const scrubber = (seq) =>
  h(
    ".scrubber",
    null,
    marks.map((mark) =>
      h("span.mark", { style: { "--along": (mark.seq - first) / Math.max(1, last - first) } }),
    ),
    h("input", {
      type: "range",
      min: first,
      max: last,
      value: seq,
      "aria-label": t("Moment of the round"),
      "aria-valuetext": t("Event {seq}, at {time}", { seq, time: timeAt(seq) }),
      oninput: (/** @type {Event} */ event) => goTo(+inputOf(event).value),
    }),
  );

/** @param {Position} position */
const happening = ({ seq, sentence, verdict, secret }) =>
  h(
    "section.card.row.happening",
    null,
    h(
      ".grow",
      { "aria-live": playhead.playing ? "off" : "polite", "aria-atomic": true },
      h("h2.quiet", null, t("Event {seq}, at {time}", { seq, time: timeAt(seq) })),
      h("p", null, secret && hidden.value ? t("Hidden") : say(sentence)),
      verdict && !hidden.value && h("p.judgement", null, say(verdict)),
    ),
    linkTo(seq),
  );

/** @param {number} seq */
function linkTo(seq) {
  const url = `${location.origin}${location.pathname}?at=${seq}${ofTable}`;
  const onclick = async () => Object.assign(linked, { copied: await copy(url), seq });
  const outcome = linked.copied
    ? t("The link is copied.")
    : h("input", { readonly: true, value: url, "aria-label": t("Link to this moment") });
  return [
    h("span", { role: "status" }, linked.seq === seq && outcome),
    h("button", { onclick }, t("Link to this moment")),
  ];
}

const turningPoints = () =>
  marks.length > 0 &&
  h(
    "nav.marks",
    { "aria-label": t("Turning points") },
    marks.map(({ seq, label }) =>
      h(
        "button",
        { "aria-pressed": seq === playhead.seq, onclick: () => goTo(seq) },
        h("span.clock", null, timeAt(seq)),
        say(label),
      ),
    ),
  );
