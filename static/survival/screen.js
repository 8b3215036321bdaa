// Keeps one page drawn from its state.

/** @import {Child} from "./dom.js" */
import { patch } from "./dom.js";

const LONGEST_PRESS = 1500;

/** @type {() => Child} */
let draw = () => null;
/** @type {() => Child} */
let drawStatus = () => null;
/** @type {HTMLElement | undefined} */
let status;
/** @type {(() => () => void)[]} */
const watchers = [];
let scheduled = false;
let pressedUntil = 0;
let heldBack = 0;

/** What the server put in the page for its script. @type {any} */
export const page = JSON.parse(globalThis.document?.getElementById("page")?.textContent || "{}");

/** A page calls it once. @param {() => Child} view */
export function show(view) {
  waitForPresses();
  draw = view;
  redraw();
}

/**
 * What must stay in sight whatever is open. It goes into the `.toasts` of an open dialog, which
 * covers the page, or else into the page's own.
 * @param {() => Child} view
 */
export function showStatus(view) {
  drawStatus = view;
}

/** @param {() => () => void} watch Runs before every redraw, and what it returns runs after it. */
export function aroundRedraws(watch) {
  watchers.push(watch);
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(drawNow);
}

function drawNow() {
  scheduled = false;
  clearTimeout(heldBack);
  // Nothing moves under a finger: what is pressed is what gets tapped.
  if (performance.now() < pressedUntil) {
    heldBack = setTimeout(redraw, 20);
    return;
  }
  const [root, focused] = [document.getElementById("screen"), document.activeElement];
  if (!root) return;
  status ??= Object.assign(document.createElement("div"), { className: "screen-status" });
  const followers = watchers.map((watch) => watch());
  patch(root, [draw()], redraw);
  patch(status, [drawStatus()], redraw);
  for (const follow of followers) follow();
  const slot = root.querySelector("dialog[open] .toasts") ?? root.querySelector("header .toasts");
  if (status.parentNode !== (slot ?? document.body)) (slot ?? document.body).append(status);
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    // The focused control has gone, so a keyboard carries on from close by.
    const near = root.querySelector("dialog[open]") ?? root.querySelector("main");
    if (near instanceof HTMLElement) near.focus({ preventScroll: true });
  }
}

/** @param {number} milliseconds */
const holdFor = (milliseconds) => () => {
  pressedUntil = performance.now() + milliseconds;
};

function waitForPresses() {
  addEventListener("pointerdown", holdFor(LONGEST_PRESS), true);
  addEventListener("pointerup", holdFor(100), true);
  for (const ending of ["click", "input", "pointercancel"]) {
    addEventListener(ending, holdFor(0), true);
  }
}

/**
 * A choice that this browser remembers, where it is allowed to remember anything.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @param {"localStorage" | "sessionStorage"} [where] The second keeps it for this tab alone.
 * @returns {{value: T}}
 */
export function preference(name, otherwise, where = "localStorage") {
  let value = otherwise;
  try {
    value = JSON.parse(window[where].getItem(name) ?? "null") ?? otherwise;
  } catch {}
  return {
    get value() {
      return value;
    },
    set value(chosen) {
      value = chosen;
      try {
        window[where].setItem(name, JSON.stringify(chosen));
      } catch {}
    },
  };
}
