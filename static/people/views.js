// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.people.guests.screens.GroupView
 * @typedef {object} GroupView
 * @property {number} number
 * @property {string} name
 */

/**
 * survival.people.guests.screens.GuestsView
 * @typedef {object} GuestsView
 * @property {number} listed
 * @property {number} awaited
 * @property {Record<number, number>} awaited_at
 * @property {number} revision
 * @property {boolean} has_tables
 * @property {boolean} tables_waiting
 * @property {GroupView[]} groups
 * @property {boolean} asks_for_group
 * @property {"random" | "mixed" | "group" | "list"} seated_by
 */

/**
 * survival.people.privacy.notices.Notice
 * @typedef {object} Notice
 * @property {string} [text]
 * @property {boolean} [required]
 */

/**
 * survival.people.guests.seating_plan.Place
 * @typedef {object} Place
 * @property {string} name
 * @property {number} [group]
 * @property {number} [table]
 * @property {number} [listed]
 * @property {number} [seat]
 */

/**
 * survival.people.guests.seating_plan.SeatingPlan
 * @typedef {object} SeatingPlan
 * @property {Place[]} people
 * @property {import("../rooms/views.js").TableView[]} tables
 * @property {Record<number, string>} groups
 */

export {};
