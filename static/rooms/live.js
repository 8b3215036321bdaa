// What the phone, the dashboard and the projector share: the connection, the clock and the banners.

/** @import {Child} from "../survival/dom.js" */
/** @import {CommonView, Reason, Round, Scene} from "./types.js" */
import { announce, onChange } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { page, redraw, show, showStatus } from "../survival/screen.js";
import { duration, say, t } from "../survival/text.js";
import { Connection } from "./transport/connection.js";
import { status } from "./transport/status.js";

const MILESTONES = [10, 30, 60, 300, 600];
const RETRYING = 3000;

/** Each screen's entry starts it, and knows which role's view it carries. */
export const connection = new Connection(page.live, redraw, page.outbox);

const milestoneChanged = onChange();
const phaseChanged = onChange();
let retriedAt = 0;

/**
 * @template {CommonView} View
 * @param {Connection<View>[]} all One for each seat on this device.
 * @param {(room: View) => Child} view
 */
export function showLive(all, view) {
  const admitted = () => all.find(({ bye }) => !bye) ?? all[0];
  showStatus(() => all.map((each) => status(each, all.length > 1)));
  show(() => {
    const { room, bye } = admitted();
    if (bye) return message(say(bye.phrase), wayOn(bye));
    if (!room) return message(t("Connecting…"));
    if (room.round) announceTime(room.round);
    return view(room);
  });
  const tick = () => {
    const { room } = admitted();
    const round = room?.round;
    const running = round?.phase === "running";
    const breakEnds = Math.max(round?.break_until ?? 0, room?.words?.until ?? 0);
    if (running || (breakEnds && breakEnds - connection.now() > -1000)) redraw();
    const intoSecond = running ? (elapsed(round) + 1000 - (untilStart(round) % 1000)) % 1000 : 0;
    setTimeout(tick, running ? 1010 - intoSecond : 250);
  };
  tick();
}

/** @param {Round} round @returns {Scene<unknown>} */
export const sceneOf = (round) => ({ round, view: round.view, elapsed: elapsed(round) });

/**
 * The latest round's debrief, once the server has it ready.
 * @param {Round} round @param {number | null} [table] Whose, after a round at tables.
 * @param {Connection} [from]
 */
export function debriefOf(round, table = round.table, from = connection) {
  const { debrief } = from;
  return debrief?.round === round.number && (debrief.table ?? null) === table ? debrief.view : null;
}

/** Says so if the debrief could not be made, with a way to try again. @param {Round} round */
export function debriefFailure(round, from = connection) {
  if (from.debrief?.round !== round.number || !from.debrief.failed) return null;
  const retry = async () => {
    await from.ask("retry_debrief");
    retriedAt = Date.now();
    setTimeout(redraw, RETRYING + 50);
  };
  const retrying = Date.now() - retriedAt < RETRYING;
  return h(
    ".notice.bad.row",
    null,
    h(
      "p.grow",
      { role: "alert" },
      t("The debrief could not be prepared. The round itself is saved."),
    ),
    h("button", { disabled: retrying, onclick: retry }, retrying ? t("Trying…") : t("Try again")),
  );
}

/** Time left, time played if there is no limit, or afterwards the break. @param {Round} round */
export function clock(round) {
  if (round.phase === "ended") {
    const time = h(
      "span.clock",
      { role: "timer", translate: "no" },
      duration(breakLeft(round) + 999),
    );
    return breakLeft(round) > 0 && h("span.break", null, t("Planning break"), " ", time);
  }
  const left = secondsLeft(round);
  return h(
    "span.clock",
    {
      role: "timer",
      translate: "no",
      "aria-label": clockLabel(round),
      class: left !== null && left <= 30 && "urgent",
    },
    duration(left === null ? elapsed(round) : left * 1000),
  );
}

/** @param {Round} round */
export const clockLabel = ({ clock }) => (clock.limit === null ? t("Time played") : t("Time left"));

/** The 3, 2 or 1 before the clock starts, and otherwise 0. @param {Round} round */
export const countIn = (round) => Math.ceil(untilStart(round) / 1000);

/** @param {Round} round */
const untilStart = ({ clock }) => Math.max(0, (clock.running_since ?? 0) - connection.now());

/** What the wall and the phones show meanwhile. @param {Round} round */
export const getReady = (round) =>
  h(
    "section.stack.centred.get-ready",
    { key: "get ready" },
    h("h2", null, t("Get ready!")),
    h("p.big-count", null, [h("b", { key: countIn(round) }, countIn(round))]),
  );

/** @param {Round} round */
export const pausedText = (round) =>
  round.outage ? t("Paused, because the server was interrupted. Nothing is lost.") : t("Paused");

/** @param {Round} round */
function elapsed({ clock: { spent, running_since } }) {
  return spent + (running_since === null ? 0 : Math.max(0, connection.now() - running_since));
}

/** @param {Round} round */
const breakLeft = (round) => (round.break_until ?? 0) - connection.now();

/** @param {Round} round */
export function secondsLeft(round) {
  const { limit } = round.clock;
  return limit === null ? null : Math.max(0, Math.ceil((limit - elapsed(round)) / 1000));
}

/** A screen reader hears the milestones, and not every second. @param {Round} round */
function announceTime(round) {
  const left = secondsLeft(round) ?? Infinity;
  const milestone = MILESTONES.find((seconds) => left <= seconds);
  milestoneChanged(milestone, () => {
    if (milestone) announce(t("Time left: {time}", { time: duration(left * 1000) }));
  });
  phaseChanged(`${round.number} ${round.phase} ${countIn(round) > 0}`, () => {
    const running = countIn(round) ? t("Get ready!") : t("The clock is running.");
    announce({ running, paused: t("Paused"), ended: t("The round is over.") }[round.phase]);
  });
}

/** @param {Reason} bye */
function wayOn({ signed_out }) {
  const signIn = `/sign-in/?next=${encodeURIComponent(location.pathname)}`;
  if (signed_out) return h("a.button.primary", { href: signIn }, t("Sign in"));
  if (page.live.includes("role=banker")) return null;
  const leads = !/role=(player|projector)/.test(page.live);
  return h("a.button", { href: leads ? "/rooms/" : "/" }, leads ? t("Rooms") : t("Join a room"));
}

/** @param {string} text @param {Child} [action] */
const message = (text, action) =>
  h("main.page.narrow", null, h(".card.stack.centred", null, h("h1", null, text), action));
