// Two people can share a device, so whatever a player's screen remembers is kept by seat.

import { page, preference } from "../../survival/screen.js";

/** @template T @param {(seat: number) => T} make @returns {(seat: number) => T} */
export function perSeat(make) {
  /** @type {Record<number, T>} */
  const made = {};
  return (seat) => {
    made[seat] ??= make(seat);
    return made[seat];
  };
}

/**
 * A choice that this browser remembers for each of its seats in this room.
 * @template T
 * @param {string} name @param {T} otherwise @param {"localStorage" | "sessionStorage"} [where]
 */
export const seatPreference = (name, otherwise, where) =>
  perSeat((seat) => preference(`${name} ${page.live.split("?")[0]} ${seat}`, otherwise, where));

/** On a shared device only this seat's half moves. @param {number} seat */
export const scrollToTop = (seat) =>
  (document.getElementById(`half-${seat}`) ?? window).scrollTo(0, 0);
