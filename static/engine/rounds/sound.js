// The wall's sounds and music. All are synthesised, so there is nothing to download.

import { mayPlay, sound, tone } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { preference, redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

/** Semitones above middle C, when the note starts, and how long it rings. @typedef {[number, number, number]} Note */

/** @param {number[]} pitches @param {number} at @param {number} length @param {number} [offset] @returns {Note[]} */
const notes = (pitches, at, length, offset = 0) =>
  pitches.map((pitch, index) => [pitch, at + index * offset, length]);

const CUES = {
  count: notes([9], 0, 0.25),
  go: notes([9, 16, 21], 0, 0.9),
  tick: notes([-12, 19], 0, 0.12),
  lastTick: notes([-12, 24], 0, 0.3),
  pause: notes([7, 2], 0, 0.3, 0.14),
  resume: notes([2, 7], 0, 0.3, 0.14),
  // A gong, for an ending that is neither won nor lost.
  time: notes([-17, -5, 2, 8], 0, 2.2),
  gift: [...notes([-7, 0, 9], 0, 1.8), ...notes([12, 16, 19], 0.25, 1.2, 0.2)],
  victory: [
    ...notes([0, 4, 7, 12], 0, 0.35, 0.13),
    ...notes([5, 9, 17], 0.65, 0.4),
    ...notes([7, 11, 19], 0.95, 0.4),
    ...notes([-12, 0, 12, 16, 24], 1.3, 2.4),
  ],
  // It sinks, and then ends on a question.
  defeat: [...notes([3, 2, -2], 0, 0.7, 0.4), ...notes([-17, -5, 0, 2], 1.4, 2)],
  podium: [...notes([7, 7, 7], 0, 0.18, 0.14), ...notes([0, 7, 12, 16], 0.45, 1.6)],
};
/** @typedef {keyof typeof CUES} Cue */

// The music walks through four chords, one note at a time. Only its pace changes.
const CHORDS = [
  [-3, 0, 4],
  [-7, -3, 0],
  [0, 4, 7],
  [-5, -1, 2],
];
const WALK = [0, 1, 2, 1, 0, 2, 1, 2];
const BEAT_MILLISECONDS = { waiting: 460, playing: 340, hurrying: 210 };
/** @typedef {keyof typeof BEAT_MILLISECONDS | null} Mood */

const [music, asked] = [preference("music", false), preference("sound asked", false)];
/** @type {Mood} */
let mood = null;
let beat = 0;

/** @param {number} pitch */
const hertz = (pitch) => 261.63 * 2 ** (pitch / 12);

/** @param {Cue} cue */
export function playCue(cue) {
  for (const [pitch, after, length] of CUES[cue])
    tone(hertz(pitch), { after, length, volume: 0.14, type: "triangle" });
}

/** @param {Mood} now Null stops the music, as when someone is speaking. */
export function setMood(now) {
  mood = now;
}

function nextBeat() {
  setTimeout(nextBeat, BEAT_MILLISECONDS[mood ?? "waiting"]);
  if (!mood || !music.value) return;
  const [chord, offset] = [
    CHORDS[Math.floor(beat / WALK.length) % CHORDS.length],
    beat % WALK.length,
  ];
  tone(hertz(chord[WALK[offset]]), { length: 0.9, volume: 0.04 });
  if (offset % 4 === 0) tone(hertz(chord[0] - 12), { length: 1.6, volume: 0.06, type: "triangle" });
  beat += 1;
}

export function startMusic() {
  nextBeat();
  addEventListener("click", redraw, { once: true });
}

/** @param {boolean} sounds @param {boolean} withMusic */
const choose = (sounds, withMusic) => () => {
  [asked.value, sound.value, music.value] = [true, sounds, sounds && withMusic];
  playCue("resume");
};

/** A question the first time, and afterwards two switches. */
export function soundSwitches() {
  if (!asked.value && !sound.value) {
    return h(
      ".row.sound-question",
      null,
      h("strong", null, t("Should this screen play sounds?")),
      h("button", { onclick: choose(true, false) }, t("Yes")),
      h("button", { onclick: choose(true, true) }, t("Yes, with music")),
      h("button", { onclick: choose(false, false) }, t("No")),
    );
  }
  const [sounds, withMusic] = [sound.value, sound.value && music.value];
  if (sounds && !mayPlay())
    return h(
      "button",
      { onclick: choose(true, withMusic) },
      t("Click here to hear the sound again"),
    );
  return [
    h("button", { "aria-pressed": sounds, onclick: choose(!sounds, false) }, t("Sound")),
    h(
      "button",
      { "aria-pressed": withMusic, onclick: choose(sounds || !withMusic, !withMusic) },
      t("Music"),
    ),
  ];
}
