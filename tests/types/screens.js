// Mistakes that `npx tsc` must refuse. It fails if a line that is marked here is accepted.

/** @import {game as bank} from "../../static/bank/phone.js" */
/** @import {DashboardHooks, dashboardGame} from "../../static/engine/game/dashboard.js" */
/** @import {PhoneHooks, phoneGame} from "../../static/engine/game/phone.js" */
/** @import {game as knockmdown} from "../../static/knockmdown/phone.js" */
/** @import {lobby} from "../../static/rooms/joining/projector.js" */
/** @import {connection} from "../../static/rooms/live.js" */
/** @import {seatScreen} from "../../static/rooms/seat-screen.js" */

/** @param {Parameters<typeof seatScreen>} given */
export const aPhoneHasNoRoster = ([link, room]) => [
  room.code,
  // @ts-expect-error
  room.roster,
  // @ts-expect-error
  link.room?.roster,
  // @ts-expect-error
  room.results,
];

/** @param {typeof connection} shared */
export const norHasTheConnectionThatAllScreensImport = (shared) => [
  shared.room?.round,
  // @ts-expect-error
  shared.room?.roster,
];

/** @param {Parameters<typeof lobby>[0]} room */
export const theWallHasNoLinks = (room) => [
  room.arrivals,
  // @ts-expect-error
  room.links,
];

/** @param {Parameters<typeof bank.play>[0]} phone */
export const aPhoneHasNoOtherHands = (phone) => [
  phone.view.safe,
  // @ts-expect-error
  phone.view.hands,
  // @ts-expect-error
  phone.round.view.hands,
];

/** @param {Parameters<typeof knockmdown.play>[0]} phone */
export const aPhoneHasNoOtherBoards = (phone) => [
  phone.view.rolls,
  // @ts-expect-error
  phone.view.allocations,
];

/** @param {typeof dashboardGame} make @param {DashboardHooks} hooks */
export const aDashboardsHookCannotBeMisspelt = (make, hooks) => [
  make({ ...hooks, seats: { tools: () => null, tooLate: () => null } }),
  // @ts-expect-error
  make({ ...hooks, seats: { tools: () => null, toLate: () => null } }),
];

/** @param {typeof phoneGame} make @param {PhoneHooks} hooks */
export const norCanAPhones = (make, hooks) => [
  make({ ...hooks, warmUp: () => null }),
  // @ts-expect-error
  make({ ...hooks, warmup: () => null }),
];
