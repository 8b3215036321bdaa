// A second tap must never land on whatever took the first one's place. So after a tap on any
// control, that spot of the screen takes no other for a moment, on this page or on the next.
// A control that is meant to be tapped quickly, such as a counter's "+", has `data-repeats`.

const DOUBLE_TAP = 500;
const CONTROLS = "button, a, summary, label.toggle";

/** @type {HTMLElement} */
let shield;
/** A modal dialog lies above everything else, so the shield follows one in and out. @type {MutationObserver} */
let follower;
let timer = 0;

function place() {
  const parent = document.querySelector("dialog[open] .toasts") ?? document.body;
  if (shield.parentNode !== parent) parent.append(shield);
}

/** @param {{x: number, y: number, at: number}} tap */
function cover({ x, y, at }) {
  const left = DOUBLE_TAP - (Date.now() - at);
  if (!(left > 0 && left <= DOUBLE_TAP)) return;
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  place();
  follower.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  clearTimeout(timer);
  timer = setTimeout(() => {
    follower.disconnect();
    shield.remove();
  }, left);
}

export function stopDoubleTaps() {
  shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  follower = new MutationObserver(place);
  addEventListener(
    "click",
    ({ target, detail, clientX: x, clientY: y }) => {
      const control = target instanceof Element && target.closest(CONTROLS);
      if (!control || !detail || control.hasAttribute("data-repeats")) return;
      const tap = { x, y, at: Date.now() };
      cover(tap);
      try {
        sessionStorage.setItem("tap", JSON.stringify(tap));
      } catch {}
    },
    true,
  );
  try {
    cover(JSON.parse(sessionStorage.getItem("tap") ?? "{}"));
  } catch {}
}
