// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.rooms.play.screens.Arrival
 * @typedef {object} Arrival
 * @property {import("../survival/text.js").Who} who
 * @property {boolean} connected
 */

/**
 * survival.rooms.clock.Clock
 * @typedef {object} Clock
 * @property {number | null} limit
 * @property {number} spent
 * @property {number | null} running_since
 */

/**
 * survival.rooms.play.screens.FacilitatorView
 * @typedef {object} FacilitatorView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {string | null} briefing
 * @property {Record<string, any> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 * @property {number | null} slide
 * @property {RosterRow[]} roster
 * @property {RoundRecap[]} recaps
 * @property {Link[]} links
 * @property {Record<number, string>} cohosts
 */

/**
 * survival.rooms.play.screens.Found
 * @typedef {object} Found
 * @property {import("../survival/text.js").Who} who
 * @property {any} listing
 */

/**
 * survival.rooms.live.frames.Frame
 * @typedef {object} Frame
 * @property {number} now
 * @property {number} seq
 * @property {any} [room]
 * @property {any} [seat]
 * @property {any} [debrief]
 * @property {Reply} [reply]
 */

/**
 * survival.rooms.history.Intervention
 * @typedef {object} Intervention
 * @property {number} seq
 * @property {number} elapsed
 * @property {import("../survival/text.js").Phrase} label
 */

/**
 * survival.rooms.play.directory.Link
 * @typedef {object} Link
 * @property {string} kind
 * @property {string} token
 * @property {number | null} seat
 * @property {boolean} show_names
 * @property {number | null} expires
 * @property {boolean} exposed
 */

/**
 * survival.rooms.game.Mark
 * @typedef {object} Mark
 * @property {number} seq
 * @property {import("../survival/text.js").Phrase} label
 */

/**
 * survival.rooms.play.screens.NoteView
 * @typedef {object} NoteView
 * @property {number} seq
 * @property {string} text
 */

/**
 * survival.rooms.play.screens.ProjectorView
 * @typedef {object} ProjectorView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {string | null} briefing
 * @property {Record<string, any> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 * @property {number | null} slide
 * @property {Arrival[]} arrivals
 */

/**
 * survival.rooms.live.frames.Reason
 * @typedef {object} Reason
 * @property {string} message
 * @property {import("../survival/text.js").Phrase} phrase
 */

/**
 * survival.rooms.live.frames.Reply
 * @typedef {object} Reply
 * @property {string | null} id
 * @property {boolean} ok
 * @property {number} [seq]
 * @property {any} [result]
 * @property {Reason} [reason]
 * @property {boolean} [retry]
 */

/**
 * survival.rooms.play.screens.RoomView
 * @typedef {object} RoomView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {string | null} briefing
 * @property {Record<string, any> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 */

/**
 * survival.rooms.play.screens.RosterRow
 * @typedef {object} RosterRow
 * @property {number} seat
 * @property {string} name
 * @property {boolean} connected
 * @property {boolean} [playing]
 * @property {string} [bot]
 * @property {boolean} [hosted]
 * @property {boolean} [sitting_out]
 * @property {boolean} [removed]
 * @property {number} [moves]
 */

/**
 * survival.rooms.play.screens.RoundRecap
 * @typedef {object} RoundRecap
 * @property {number} number
 * @property {string} game
 * @property {number | null} seconds
 * @property {Record<string, any>} setup
 * @property {number} break_seconds
 * @property {number} elapsed
 * @property {any} recap
 */

/**
 * survival.rooms.play.screens.RoundView
 * @typedef {object} RoundView
 * @property {number} number
 * @property {number} take
 * @property {string} game
 * @property {"running" | "paused" | "ended"} phase
 * @property {boolean} outage
 * @property {Clock} clock
 * @property {number | null} break_until
 * @property {number} players
 * @property {any} view
 */

/**
 * survival.rooms.play.screens.SeatView
 * @typedef {object} SeatView
 * @property {import("../survival/text.js").Who} who
 * @property {boolean} sitting_out
 * @property {number} round
 * @property {any} view
 * @property {NoteView | null} note
 */

export {};
