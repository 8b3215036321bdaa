// Where the replay stands, and how it moves: by one position, by a jump, or by itself.

/** @import {Position} from "./positions.js" */
import { toast } from "../survival/alerts.js";
import { page, redraw } from "../survival/screen.js";
import { t } from "../survival/text.js";
import { fetchPositions, last, ofTable, positionAt, timeline } from "./positions.js";

// Playing cuts long silences short and spreads bursts out, so that each event can be seen.
const [SHORTEST_GAP, LONGEST_GAP] = [400, 4000];
const [SHORTEST_FRAME, LONGEST_FRAME] = [100, 1600];
// Safari allows only three changes of address a second.
const ADDRESS_EVERY = 350;

const { first, times, batch } = timeline;
const paced = [0];
for (let index = 1; index < times.length; index++) {
  const gap = times[index] - times[index - 1];
  paced.push(paced[index - 1] + Math.min(LONGEST_GAP, Math.max(SHORTEST_GAP, gap)));
}

/** `shown` stays behind `seq` while that position is on its way. */
export const playhead = {
  /** @type {number} */
  seq: page.positions[0].seq,
  /** @type {Position} */
  shown: page.positions[0],
  playing: false,
  speed: 1,
};
let [backwards, fetching] = [false, false];
let [frame, dueAt] = [SHORTEST_FRAME, Infinity];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let addressDue = false;

/** @param {number} seq */
export function goTo(seq) {
  playhead.playing = false;
  move(seq);
}

export function playOrPause() {
  playhead.playing = !playhead.playing;
  [frame, dueAt] = [SHORTEST_FRAME, Infinity];
  move(playhead.playing && playhead.seq === last ? first : playhead.seq);
}

/** @param {number} speed */
export function setSpeed(speed) {
  playhead.speed = speed;
  move(playhead.seq);
}

/** @param {number} wanted */
function move(wanted) {
  const seq = Math.min(last, Math.max(first, wanted));
  backwards = seq < playhead.seq;
  playhead.seq = seq;
  playhead.playing &&= seq < last;
  arrive();
}

function arrive() {
  const { seq, playing } = playhead;
  playhead.shown = positionAt(seq) ?? playhead.shown;
  clearTimeout(timer);
  if (playing && playhead.shown.seq === seq) scheduleNext();
  if (!addressDue) setTimeout(updateAddress, ADDRESS_EVERY);
  addressDue = true;
  lookAhead();
  redraw();
}

/** So that a reload, or a change of language, comes back to this moment. */
function updateAddress() {
  addressDue = false;
  history.replaceState(null, "", `?at=${playhead.seq}${ofTable}`);
}

addEventListener(
  "change",
  ({ target }) => target instanceof HTMLSelectElement && updateAddress(),
  true,
);

function scheduleNext() {
  // A large room or a slow network gets fewer frames, so that the speed holds.
  if (performance.now() > dueAt + frame) frame = Math.min(LONGEST_FRAME, 2 * frame);
  const next = following(playhead.seq);
  const wait = (paced[next - first] - paced[playhead.seq - first]) / playhead.speed;
  dueAt = performance.now() + wait;
  timer = setTimeout(() => move(next), wait);
}

/** At speed, a frame passes over several events. @param {number} seq */
function following(seq) {
  if (!playhead.playing) return seq + (backwards ? -1 : 1);
  const due = paced[seq - first] + frame * playhead.speed;
  let next = seq + 1;
  while (next < last && paced[next - first] < due) next++;
  return next;
}

/** One request at a time, so that a long drag asks only for where it has got to. */
async function lookAhead() {
  const ahead = [];
  for (let seq = playhead.seq; seq >= first && seq <= last; seq = following(seq)) {
    if (ahead.push(seq) === 2 * batch) break;
  }
  if (fetching || ahead.slice(0, Math.ceil(batch / 2) + 1).every(positionAt)) return;
  fetching = true;
  const waiting = () => playhead.shown.seq !== playhead.seq;
  try {
    // After a jump, the one position that is waited for comes first and alone.
    await fetchPositions(waiting() ? [playhead.seq] : ahead);
  } catch {
    if (waiting()) {
      Object.assign(playhead, { seq: playhead.shown.seq, playing: false });
      toast(t("That moment could not be loaded. Check the connection and try again."));
      redraw();
    }
    return;
  } finally {
    fetching = false;
  }
  if (waiting()) arrive();
  else lookAhead();
}
