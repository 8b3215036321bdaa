// The shapes of what the server sends about Knock 'm Down (knockmdown/play/screens.py and debrief/).

/** @import {Phrase, Who} from "../survival/text.js" */

/**
 * @typedef {{dice?: string, weights?: string, tokens?: number, odds_shown?: boolean}} Setup
 * @typedef {{name: string, kind: "total" | "difference" | "spinner", count: number, sides: number,
 *   labels: string[], chances: number[] | null}} Dice
 * @typedef {{place: number, roll: number | null, left: number}} Position
 * @typedef {{dice: Dice, tokens: number, placing: boolean, boards: number, cleared: number,
 *   rolls: number, hits: number[], recent: number[], faces: number[],
 *   pace: number | null}} PublicView
 * @typedef {Position & {who: Who}} Runner
 * @typedef {PublicView & {leaders: Runner[], tied: number, winning_roll: number | null,
 *   pack: number[][]}} ProjectorView
 * @typedef {ProjectorView & {weights: number[], unplaced: number[], throws: number[],
 *   can_undo: boolean,
 *   standings: (Position & {seat: number})[],
 *   allocations: Record<number, number[]>}} FacilitatorView
 * @typedef {{board: number[] | null, finish: {roll: number, place: number} | null}} SeatView
 */

/**
 * @typedef {object} Score
 * @property {number[]} board
 * @property {number[]} nearest_optimum
 * @property {number} expected_rolls
 * @property {number} place
 * @property {boolean} optimal
 * @property {number} percent_above
 * @property {{wins: number, draws: number, loses: number}} odds
 * @property {{source: number, target: number, rolls_saved: number,
 *   reason: Phrase | null} | null} move
 * @property {{roll: number, sooner: number, later: number} | null} luck
 * @property {number | null} ghost_roll
 * @property {number} win_share
 */

/**
 * @typedef {{over: number | null, up_to: number | null, boards: number}} Band
 * @typedef {{score: Score, fewest_rolls: number, place: number, left: number, bands: Band[],
 *   band: number, in_gallery: number | null, progress: Record<number, number>}} Story
 * An entrant with no name has no position either.
 * @typedef {Position & {who: Who | null, board: number[], nearest_optimum: number[],
 *   skill_place: number, expected_rolls: number, percent_above: number,
 *   win_share: number}} Entrant
 * @typedef {{number: number, recap: {dice: string, tokens: number, boards: number,
 *   weights: number[], puzzle: string},
 *   median_above: number, mean_above: number, optimal: number}} Comparison
 */

/**
 * @typedef {object} Report
 * @property {Dice} dice
 * @property {number} tokens
 * @property {number} boards
 * @property {number[]} rolls
 * @property {number[]} optimum
 * @property {number} fewest_rolls
 * @property {number | null} ghost_roll
 * @property {number[]} proportional
 * @property {number} proportional_rolls
 * @property {number[]} average
 * @property {Band[]} bands
 * @property {number[][]} piles A bin, a height, and how many boards have that pile.
 * @property {number} pile_ceiling
 * @property {boolean} upset
 * @property {Runner[]} by_rolls
 * @property {Entrant[]} by_skill
 * @property {Entrant[]} by_wins
 * @property {Entrant[]} gallery
 * @property {Comparison[]} rounds
 * @property {import("../rooms/slides.js").Point[]} interventions
 * @property {[Who, Record<number, number>][]} progress
 */

/**
 * @typedef {import("../rooms/types.js").PhoneScene<PublicView, SeatView>} Phone
 * @typedef {import("../rooms/types.js").DashboardScene<FacilitatorView>} Dashboard
 */

export {};
