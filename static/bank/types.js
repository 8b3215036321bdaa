// The shapes of what the server sends about Survival (bank/play/screens.py).

/** @import {Who} from "../survival/text.js" */

/**
 * @typedef {"red" | "blue" | "yellow" | "joker" | "domino"} Piece
 * @typedef {Partial<Record<Piece, number>>} Pieces
 * @typedef {{who: Who | null, pieces: Pieces}} Share With no `who`, for anyone who takes it.
 * @typedef {{rule: 1 | 2 | null, gives: Share[], gets: Share[]}} Trade
 * @typedef {{id: number, proposer: Who, trade: Trade, waiting_for: number[],
 *   place: number | null, served_at: number | null}} Offer
 * @typedef {{seq: number, level: string, trade: Trade | null}} Hint
 * @typedef {{seq: number, outcome: string, trade: Trade | null, who: Who | null,
 *   piece: Piece | null, elapsed: number, passed_on: boolean}} Notice
 * @typedef {{seq: number, elapsed: number, trade: Trade}} Movement
 * @typedef {{seat: number, hand: Pieces, traded: boolean, left_without: number | null,
 *   away?: boolean}} HandRow
 */

/**
 * @typedef {{jokers: boolean, queue_seconds: number, offer_board: boolean, open_hands: boolean,
 *   safe: number, counts: Pieces | null, hint: Hint | null, board: Offer[],
 *   next_served_at: number | null}} PublicView
 * @typedef {PublicView & {queue: Offer[], queue_length: number}} ProjectorView
 * @typedef {ProjectorView & {hands: HandRow[], pool: Pieces, offers: Offer[], feed: Movement[],
 *   exchanges: number, recent_exchanges: number[], left: number | null,
 *   left_with_one_fewer: number | null, best: Trade | null, fatal: Movement | null,
 *   rescue: Pieces | null, rescue_for: Who | null, last_grant: Movement | null}} FacilitatorView
 * @typedef {{hand: Pieces, at_the_bank: Pieces, safe: boolean, offers: Offer[], partners: Who[],
 *   more_offers: number, muted: Who[], notice: Notice | null, also: Notice[],
 *   hint: Hint | null}} SeatView
 */

/**
 * @typedef {import("../rooms/types.js").PhoneScene<PublicView, SeatView>} Phone
 * @typedef {import("../rooms/types.js").DashboardScene<FacilitatorView>} Dashboard
 */

export {};
