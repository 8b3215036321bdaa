// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.people.lists.preview.Column
 * @typedef {object} Column
 * @property {string} heading
 * @property {string[]} examples
 * @property {"none" | "name" | "first" | "last" | "id" | "email" | "group" | "table"} role
 */

/**
 * survival.people.lists.preview.Details
 * @typedef {object} Details
 * @property {string} name
 * @property {string} id
 * @property {string} email
 * @property {string} group
 * @property {string} table
 */

/**
 * survival.people.lists.preview.Glimpse
 * @typedef {object} Glimpse
 * @property {number} row
 * @property {string} text
 * @property {string | null} problem
 */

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
 * survival.people.lists.listed.Listed
 * @typedef {object} Listed
 * @property {string} name
 * @property {string} [id]
 * @property {string} [email]
 * @property {string} [group]
 * @property {string} [table]
 * @property {Record<string, string>} [gradebook]
 */

/**
 * survival.people.privacy.notices.Notice
 * @typedef {object} Notice
 * @property {string} [text]
 * @property {boolean} [required]
 */

/**
 * survival.people.lists.preview.PersonRead
 * @typedef {object} PersonRead
 * @property {number} row
 * @property {Details} details
 * @property {"new" | "changed" | null} change
 * @property {Details | null} before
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
 * survival.people.lists.preview.Preview
 * @typedef {object} Preview
 * @property {string[]} sheets
 * @property {number} sheet
 * @property {number} header
 * @property {Glimpse[]} top_rows
 * @property {Column[]} columns
 * @property {PersonRead[]} people
 * @property {number} groups
 * @property {Glimpse[]} problems
 * @property {Glimpse[]} passed_over
 * @property {string | null} obstacle
 * @property {Details[]} gone
 * @property {number | null} version
 */

/**
 * survival.people.guests.seating_plan.SeatingPlan
 * @typedef {object} SeatingPlan
 * @property {Place[]} people
 * @property {import("../rooms/views.js").TableView[]} tables
 * @property {Record<number, string>} groups
 */

export {};
