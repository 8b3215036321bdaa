// Who is practising in this tab. On a shared computer, nothing of theirs must reach whoever comes
// next, even if they just walk away. So their key outlasts a reload, and nothing else.

/** @import {PupilView} from "../views.js" */
import { page, preference, redraw } from "../../survival/screen.js";

const IDLE = 5 * 60 * 1000;
const OPENED = `opened ${globalThis.location?.pathname}`;

const tab = preference(
  `visit ${globalThis.location?.pathname}`,
  /** @type {{pupil: number, key: string, touched: number} | null} */ (null),
  "sessionStorage",
);

/** Whether the last pupil's work was put away without their asking. */
export const visit = { lapsed: false };

/** @returns {PupilView[]} */
const pupils = () => page.pupils;

/** Empty on a pupil's own device, whose cookie is enough. */
export const visitKey = () => tab.value?.key ?? "";

export function currentPupil() {
  if (tab.value) return pupils().find(({ id }) => id === tab.value?.pupil);
  return pupils().length === 1 ? pupils()[0] : undefined;
}

/** @param {number} pupil Or 0 for nobody. @param {string} key */
export function begin(pupil, key = "") {
  tab.value = { pupil, key, touched: Date.now() };
  visit.lapsed = false;
  delete page.code;
}

export function leave() {
  begin(0);
  page.pupils = pupils().filter(({ own_device }) => own_device);
  delete page.key;
  document.getElementById("announcements")?.replaceChildren();
  redraw();
}

function lapse() {
  if (!visitKey()) return;
  leave();
  visit.lapsed = true;
}

function lapseIfIdle() {
  if (tab.value && Date.now() - tab.value.touched > IDLE) lapse();
}

/** A browser also gives a tab's storage back with its Back button, and with a tab that is reopened. */
function wasReloaded() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return entry ? entry.type === "reload" : performance.navigation.type === 1;
}

/** Call it before anything of a pupil's is shown. */
export function watchVisit() {
  if (!wasReloaded()) {
    tab.value = null;
    // Whoever opens the link closes what was left open in the browser's other tabs.
    preference(OPENED, 0).value = Date.now();
  }
  lapseIfIdle();
  setInterval(lapseIfIdle, 5000);
  addEventListener("visibilitychange", lapseIfIdle);
  addEventListener("pageshow", ({ persisted }) => persisted && lapse());
  addEventListener("storage", ({ key }) => key === OPENED && lapse());
  for (const touch of ["pointerdown", "keydown", "click"]) {
    const note = () => {
      lapseIfIdle();
      if (tab.value) tab.value = { ...tab.value, touched: Date.now() };
    };
    addEventListener(touch, note, true);
  }
}
