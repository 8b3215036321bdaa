// A clicker's other two keys: one blanks the wall, and one starts the show.

import { toast } from "../../survival/alerts.js";
import { t } from "../../survival/text.js";

const TAKES_LETTERS = "input:not([type=checkbox]), select, textarea, dialog";

/** A clicker sends the key's place, which is another letter on some keyboards. @param {KeyboardEvent} event */
const isBlankKey = ({ key, code, target, altKey, ctrlKey, metaKey, repeat }) =>
  ([".", "b", "B"].includes(key) || ["Period", "KeyB"].includes(code)) &&
  !(altKey || ctrlKey || metaKey || repeat) &&
  !(target instanceof Element && target.closest(TAKES_LETTERS));

/** Between the windows of one browser, since a clicker types into whichever is in front. */
const CHANNEL = "blank wall";

/** @param {boolean} [blank] The opposite of what it is, if left out. */
export const blankWall = (blank) => document.body.classList.toggle("blanked", blank);

/** @param {() => string | undefined} code The room's. */
export function obeyOnTheWall(code) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => {
    if (data.pressedIn && data.pressedIn === code() && blankWall())
      channel.postMessage({ blanked: code() });
  };
  addEventListener("click", () => blankWall(false));
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    if (event.key === "F5" && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      blankWall(false);
      if (document.fullscreenEnabled)
        document.documentElement.requestFullscreen().catch(() => null);
    } else if (isBlankKey(event)) {
      blankWall();
    } else if (/^(Arrow|Page|Escape)/.test(event.key) && document.body.matches(".blanked")) {
      // The room gets back what it was looking at, and does not move on unseen.
      event.stopImmediatePropagation();
      blankWall(false);
    }
  };
  addEventListener("keydown", pressed, { capture: true });
}

/** @param {() => string | undefined} code The room's. */
export function passToTheWall(code) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => {
    if (data.blanked && data.blanked === code())
      toast(t("The wall is blank. Press B to bring it back."));
  };
  addEventListener("keydown", (event) => {
    if (isBlankKey(event)) channel.postMessage({ pressedIn: code() });
  });
}
