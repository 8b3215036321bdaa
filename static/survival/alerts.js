// Getting someone's attention: in words, to a screen reader, by a buzz or by a sound.

import { patch, unmarked } from "./dom.js";
import { preference } from "./screen.js";

const TOAST_MILLISECONDS = 5000;

/** Tell a screen reader, without showing anything. @param {string} text */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = unmarked(text);
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), 2 * TOAST_MILLISECONDS);
}

/** Show why something did not work. @param {string} text */
export function toast(text) {
  const line = document.createElement("p");
  line.className = "toast";
  line.setAttribute("role", "alert");
  patch(line, text, () => {});
  document.querySelector(".toast")?.remove();
  // An open dialog covers the page, and hides it from screen readers.
  (document.querySelector("dialog[open] .toasts") ?? document.body).append(line);
  setTimeout(() => line.remove(), TOAST_MILLISECONDS);
}

export function buzz() {
  // Before the first tap a browser refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
}

export const sound = preference("sound", false);
/** @type {AudioContext | undefined} */
let audio;

/** A browser plays nothing until the page has been clicked. */
export const mayPlay = () => navigator.userActivation?.hasBeenActive ?? true;

/**
 * One note, if sound is on. Times are in seconds.
 * @param {number} frequency
 * @param {{after?: number, length?: number, volume?: number, type?: OscillatorType}} [how]
 */
export function tone(frequency, { after = 0, length = 0.4, volume = 0.2, type = "sine" } = {}) {
  if (!sound.value || !mayPlay()) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const start = audio.currentTime + after;
  const [wave, level] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio)];
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.01)
    .exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(level).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}

/** Notes one after another. @param {...number} hertz */
export function chime(...hertz) {
  for (const [index, frequency] of hertz.entries()) tone(frequency, { after: index * 0.12 });
}

/**
 * A function that runs `react` whenever the value given to it has changed, but not the first time.
 * @template T
 * @returns {(value: T, react: (before: T) => void) => void}
 */
export function onChange() {
  /** @type {T[]} */
  let seen = [];
  return (value, react) => {
    const before = seen;
    seen = [value];
    if (before.length && before[0] !== value) react(before[0]);
  };
}
