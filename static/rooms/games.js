// The engine's scripts know a game only by its folder.

import { page } from "../survival/screen.js";

/**
 * Every game's module for one screen, loaded now so that a round never waits for the network.
 * @param {"phone" | "projector" | "dashboard" | "debrief" | "banker"} screen
 * @returns {Promise<Record<string, any>>}
 */
export async function loadGames(screen) {
  const load = async (/** @type {string} */ name) => [
    name,
    await import(`../${name}/${screen}.js`),
  ];
  return Object.fromEntries(await Promise.all(page.games.map(load)));
}
