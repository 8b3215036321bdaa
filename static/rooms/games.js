// The engine's scripts know a game only by its folder. engine/game/ says what each screen asks of it.

import { page } from "../survival/screen.js";

/**
 * Loads every game's script for one screen now, so that a round never waits for the network.
 * @param {"phone" | "projector" | "dashboard" | "debrief" | "banker"} screen
 * @param {Record<string, object>} games Each is put in here, under its name.
 */
export async function loadGames(screen, games) {
  const load = async (/** @type {string} */ name) => {
    const { game } = await import(`../${name}/${screen}.js`);
    games[name] = game;
  };
  await Promise.all(page.games.map(load));
}
