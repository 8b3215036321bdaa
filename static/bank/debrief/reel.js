// Which moment of a round the film shows, at each moment of its own.

/** @import {Film} from "../views.js" */

const LENGTH = 30_000;
// It holds its first picture, so that the room can find its way round it.
const OPENING = 2500;
const STOP = 4000;
// A round in which little happened is not drawn out to the full length.
const LONGEST_FOR_A_FRAME = 2500;

/**
 * @param {Film} film @param {number} since Milliseconds since it began.
 * @returns {{frame: number, elapsed: number, stop: number, stopped: boolean, over: boolean}}
 *   `stop` is the latest that it has reached, or -1.
 */
export function reelAt({ frames, stops, duration }, since) {
  if (since < OPENING) return { frame: 0, elapsed: 0, stop: -1, stopped: true, over: false };
  const watched = since - OPENING;
  const running = Math.min(
    LENGTH - OPENING - STOP * stops.length,
    LONGEST_FOR_A_FRAME * frames.length,
  );
  const whenRun = (/** @type {number} */ frame) =>
    (running * frames[frame][0]) / Math.max(1, duration);
  const reached = stops.filter(({ frame }, at) => watched >= whenRun(frame) + STOP * at);
  const [stop, run] = [reached.length - 1, watched - STOP * reached.length];
  if (stop >= 0 && run < whenRun(stops[stop].frame)) {
    const { frame } = stops[stop];
    return { frame, elapsed: frames[frame][0], stop, stopped: true, over: false };
  }
  const frame = frames.filter((_, at) => whenRun(at) <= run).length - 1;
  const elapsed = Math.min(1, run / running) * duration;
  return { frame, elapsed, stop, stopped: false, over: run >= running };
}
