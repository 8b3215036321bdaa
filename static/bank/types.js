// The scripts' names for what the server sends about Survival. views.js has the fields.

/** @import * as Plans from "../engine/game/plans.js" */
/** @import * as Views from "./views.js" */

/**
 * @typedef {keyof Pieces} Piece
 * @typedef {Views.Pieces} Pieces
 * @typedef {Views.Share} Share
 * @typedef {Views.TradeView} Trade
 * @typedef {Views.OfferView} Offer
 * @typedef {Views.HintView} Hint
 * @typedef {Views.NoticeView} Notice
 * @typedef {Views.MovementView} Movement
 * @typedef {Views.HandRow} HandRow
 * @typedef {Views.PublicView} PublicView
 * @typedef {Views.ProjectorView} ProjectorView
 * @typedef {Views.FacilitatorView} FacilitatorView
 * @typedef {Views.SeatView} SeatView
 */

/**
 * @typedef {import("../engine/game/phone.js").PhoneScene<PublicView, SeatView>} Phone
 * @typedef {import("../engine/game/dashboard.js").DashboardScene<FacilitatorView>} Dashboard
 * @typedef {Plans.Plan<Setup>} Plan
 * @typedef {Plans.Planning<Setup, Views.Recap>} Planning
 * @typedef {Plans.Recap<Setup, Views.Recap>} Recap
 */

/**
 * As the form edits it. An agenda's file may leave out the deal, which the form then fills in.
 * @typedef {object} Setup
 * @property {{level: string, pace: number, chips?: number[], budget?: Views.Budget}} deal
 * @property {string | import("./rulebooks/saved.js").Titled} [rules] A shipped puzzle's name, or a copy of a saved rulebook.
 * @property {boolean} [jokers]
 * @property {boolean} [pooled_counts]
 * @property {boolean} [offer_board]
 * @property {boolean} [open_hands]
 * @property {number} [queue_seconds]
 * @property {boolean} [real_chips]
 * @property {number} [players] Only with real chips.
 */

export {};
