// What the phones and the wall both say about a race.

import { tn } from "../survival/text.js";

/** @param {{cleared: number, boards: number}} view */
export const clearedText = ({ cleared, boards }) =>
  tn("{cleared} of {count} board cleared", "{cleared} of {count} boards cleared", boards, {
    cleared,
  });

/** @param {number} ready @param {number} players */
export const readyText = (ready, players) =>
  tn("{count} of {players} is ready.", "{count} of {players} are ready.", ready, { players });
