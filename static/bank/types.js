// The scripts' names for what the server sends about Survival. views.js has the fields.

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
 * @typedef {import("../rooms/types.js").PhoneScene<PublicView, SeatView>} Phone
 * @typedef {import("../rooms/types.js").DashboardScene<FacilitatorView>} Dashboard
 */

export {};
