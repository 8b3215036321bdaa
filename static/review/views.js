// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.review.report.Chapter
 * @typedef {object} Chapter
 * @property {number} number
 * @property {string} game
 * @property {import("../survival/text.js").Phrase} title
 * @property {number} players
 * @property {number} elapsed
 * @property {import("../survival/text.js").Phrase} headline
 * @property {any} debrief
 * @property {Named | null} named
 * @property {import("../rooms/views.js").Standings | null} standings
 * @property {TableChapter[]} tables
 */

/**
 * survival.review.report.Named
 * @typedef {object} Named
 * @property {any} debrief
 * @property {import("../survival/text.js").Phrase[]} headings
 * @property {([import("../survival/text.js").Who, (number | string | number[] | null)[]])[]} results
 */

/**
 * survival.review.replay.Position
 * @typedef {object} Position
 * @property {number} seq
 * @property {import("../rooms/views.js").RoundView} round
 * @property {import("../rooms/views.js").RosterRow[] | null} roster
 * @property {import("../survival/text.js").Phrase} sentence
 * @property {import("../survival/text.js").Phrase | null} verdict
 * @property {boolean} secret
 */

/**
 * survival.review.report.TableChapter
 * @typedef {object} TableChapter
 * @property {import("../rooms/views.js").TableView} table
 * @property {import("../survival/text.js").Phrase} headline
 * @property {any} debrief
 * @property {Named | null} named
 */

/**
 * survival.review.replay.Timeline
 * @typedef {object} Timeline
 * @property {number} first
 * @property {number[]} times
 * @property {import("../rooms/views.js").Mark[]} marks
 * @property {number} batch
 */

export {};
