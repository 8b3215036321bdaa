// The scripts' names for what the server sends about Knock 'm Down. views.js has the fields.

/** @import * as Plans from "../engine/game/plans.js" */
/** @import * as Views from "./views.js" */

/**
 * @typedef {{dice?: string, weights?: string, tokens?: number, odds_shown?: boolean,
 *   odds_as?: Dice["odds_as"], reveal?: "held"}} Setup
 * @typedef {Pick<Views.Entrant, "roll" | "left">} Position
 * @typedef {Views.DiceView} Dice
 * @typedef {Views.PublicView} PublicView
 * @typedef {Views.Runner} Runner
 * @typedef {Views.ProjectorView} ProjectorView
 * @typedef {Views.FacilitatorView} FacilitatorView
 * @typedef {Views.SeatView} SeatView
 * @typedef {Views.Score} Score
 * @typedef {Views.Band} Band
 * @typedef {Views.Story} Story
 * @typedef {Views.Entrant} Entrant
 * @typedef {Views.Comparison} Comparison
 * @typedef {Views.Report} Report
 */

/**
 * @typedef {import("../engine/game/phone.js").PhoneScene<PublicView, SeatView>} Phone
 * @typedef {import("../engine/game/dashboard.js").DashboardScene<FacilitatorView>} Dashboard
 * @typedef {Plans.Plan<Setup>} Plan
 * @typedef {Plans.Planning<Setup, Views.Recap>} Planning
 * @typedef {Plans.Recap<Setup, Views.Recap>} Recap
 */

export {};
