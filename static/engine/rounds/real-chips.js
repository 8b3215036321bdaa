// The protocol has three names for real chips. Only this file reads them.

/** @import {Round} from "../../rooms/types.js" */
/** @import {AgendaView, LargeView} from "../../rooms/views.js" */
/** @import {Plan} from "../game/plans.js" */

/** @param {Round | null | undefined} round */
export const hasRealChips = (round) => Boolean(round?.seatless);

/** The room plays with real chips, and so nobody is asked to join. @param {LargeView} room */
export const needsNoPhones = (room) => room.phoneless;

/** The agenda's next round, if it has real chips. @param {AgendaView | null} agenda */
export const realChipsPlan = (agenda) =>
  /** @type {Plan | null} */ (agenda?.seatless_round ?? null);
