// What the phone, the dashboard and the projector share: the connection, the clock and the banners.

/** @import {Child} from "../survival/dom.js" */
/** @import {Room, Round, Scene} from "./types.js" */
import { announce, onChange } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { page, redraw, show } from "../survival/screen.js";
import { duration, say, t } from "../survival/text.js";
import { Connection } from "./connection.js";

const MILESTONES = [10, 30, 60, 300, 600];

export const connection = new Connection(page.live, redraw);

const milestoneChanged = onChange();
const phaseChanged = onChange();

/** @param {(room: Room) => Child} view */
export function showLive(view) {
  show(() => {
    const { room, bye } = connection;
    if (bye) return message(say(bye.phrase), h("a.button", { href: "/" }, t("Join a room")));
    if (!room) return message(t("Connecting…"));
    if (room.round) announceTime(room.round);
    return [trouble(), view(room)];
  });
  const tick = () => {
    const round = connection.room?.round;
    const running = round?.phase === "running";
    if (running || (round && breakLeft(round) > -1000)) redraw();
    setTimeout(tick, running ? 1010 - (elapsed(round) % 1000) : 250);
  };
  tick();
}

/** @param {Round} round @returns {Scene<any>} */
export const sceneOf = (round) => ({ round, view: round.view, elapsed: elapsed(round) });

/** The latest round's debrief, once the server has it ready. @param {Round} round */
export const debriefOf = (round) =>
  connection.debrief?.round === round.number ? connection.debrief.view : null;

/** Time left, time played if there is no limit, or afterwards the break. @param {Round} round */
export function clock(round) {
  if (round.phase === "ended") {
    const time = h("span.clock", { role: "timer" }, duration(breakLeft(round) + 999));
    return breakLeft(round) > 0 && h("span.break", null, t("Planning break"), " ", time);
  }
  const left = secondsLeft(round);
  const label = left === null ? t("Time played") : t("Time left");
  return h(
    "span.clock",
    { role: "timer", "aria-label": label, class: left !== null && left <= 30 && "urgent" },
    duration(left === null ? elapsed(round) : left * 1000),
  );
}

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
function secondsLeft(round) {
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
  phaseChanged(`${round.number} ${round.phase}`, () => {
    const ended = t("The round is over.");
    announce({ running: t("The clock is running."), paused: t("Paused"), ended }[round.phase]);
  });
}

function trouble() {
  const { delayed, slow } = connection.outbox;
  const waiting = delayed ? say(delayed.phrase) : slow && t("Sending…");
  const text = connection.online ? waiting : t("Reconnecting…");
  return h(".trouble", { role: "status" }, text && h("p", null, text));
}

/** @param {string} text @param {Child} [action] */
const message = (text, action) =>
  h("main.page.narrow", null, h(".card.stack.centred", null, h("h1", null, text), action));
