// What a facilitator or a banker types in a form. It outlives the tab, and no redraw takes it away.

import { drop, keep, keptUnder, ofThisAccount } from "./browser-storage.js";
import { aroundRedraws, page } from "./screen.js";

const LIFE = 7 * 24 * 3600 * 1000;

/**
 * A form that comes back as it was left, in this room if there is one, until it is blank again.
 * @template {object} T
 * @param {string} name @param {T} blank @returns {T}
 */
export function unsent(name, blank) {
  const key = ofThisAccount(`${page.live ?? ""} unsent ${name}.`);
  const empty = JSON.stringify(blank);
  /** @type {{value: T}[]} */
  const left = keptUnder(key);
  const form = { ...blank, ...left.pop()?.value };
  let kept = JSON.stringify(form);
  aroundRedraws(() => () => {
    const now = JSON.stringify(form);
    if (now === kept) return;
    kept = now;
    if (now === empty) drop(key);
    else keep(key, form, LIFE);
  });
  return form;
}
