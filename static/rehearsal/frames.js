// One of the room's real pages in a frame, scaled to fit.

import { h } from "../survival/dom.js";

/**
 * A page is laid out at `width` or more. Where that would shrink it below `leastScale`, it is
 * given its own narrow layout at full size instead.
 * @typedef {{width: number, leastScale?: number}} Size
 */

const DRESS = new URL("framed.css", import.meta.url).href;
const MARGIN = 16;

/**
 * @param {string} title @param {string} address
 * @param {Size} size
 */
export const framed = (title, address, size) =>
  h(".glass", { created: (/** @type {HTMLElement} */ glass) => keepScaled(glass, size) }, [
    h("iframe", { key: address, title, src: address, created: lookAfter }),
  ]);

/** @param {HTMLIFrameElement | null} frame */
export const clockIn = (frame) => frame?.contentDocument?.querySelector(".round-bar [role=timer]");

/**
 * Brings the round's clock to the top, since its controls are under that, or else the page's start.
 * @param {HTMLIFrameElement | null} frame
 */
export function scrollToTheAction(frame) {
  const [inside, clock] = [frame?.contentWindow, clockIn(frame)];
  const top = inside && clock ? inside.scrollY + clock.getBoundingClientRect().top - MARGIN : 0;
  inside?.scrollTo(0, top);
}

/** @param {HTMLElement} glass @param {Size} size */
function keepScaled(glass, { width, leastScale = 0 }) {
  const fit = () => {
    const scale = Math.min(1, glass.clientWidth / width);
    glass.style.setProperty("--scale", String(scale < leastScale ? 1 : scale));
  };
  new ResizeObserver(fit).observe(glass);
}

/** Most pages refuse to be framed, so one that is led to such a page goes back. @param {HTMLElement} frame */
function lookAfter(frame) {
  if (!(frame instanceof HTMLIFrameElement)) return;
  let wasShown = false;
  frame.addEventListener("load", () => {
    const inside = frame.contentDocument;
    if (inside) dress(inside);
    else if (wasShown) frame.setAttribute("src", frame.src);
    wasShown = Boolean(inside);
  });
}

/** @param {Document} inside */
function dress(inside) {
  inside.head.append(
    Object.assign(inside.createElement("link"), { rel: "stylesheet", href: DRESS }),
  );
  inside.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    if (link && !link.target && link.pathname !== inside.location.pathname) link.target = "_blank";
  });
}
