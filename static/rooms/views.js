// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.rooms.play.screens.Arrival
 * @typedef {object} Arrival
 * @property {import("../survival/text.js").Who} who
 * @property {boolean} connected
 * @property {number} table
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
 * @property {number} tables
 * @property {boolean} choosing
 * @property {string | null} briefing
 * @property {Record<string, any> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 * @property {number | null} slide
 * @property {number | null} slide_table
 * @property {TableSize[]} seating
 * @property {boolean} standings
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
 * survival.rooms.play.screens.LargeView
 * @typedef {object} LargeView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {number} tables
 * @property {boolean} choosing
 * @property {string | null} briefing
 * @property {Record<string, any> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 * @property {number | null} slide
 * @property {number | null} slide_table
 * @property {TableSize[]} seating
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
 * @property {number} tables
 * @property {boolean} choosing
 * @property {string | null} briefing
 * @property {Record<string, any> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 * @property {number | null} slide
 * @property {number | null} slide_table
 * @property {TableSize[]} seating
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
 * @property {number} tables
 * @property {boolean} choosing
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
 * @property {number} [table]
 */

/**
 * survival.rooms.play.screens.RoundRecap
 * @typedef {object} RoundRecap
 * @property {number} number
 * @property {string} game
 * @property {number | null} seconds
 * @property {Record<string, any>} setup
 * @property {number} break_seconds
 * @property {boolean} silos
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
 * @property {number | null} table
 * @property {number | null} finished
 * @property {boolean} stopped
 * @property {Standings | null} standings
 */

/**
 * survival.rooms.play.screens.SeatView
 * @typedef {object} SeatView
 * @property {import("../survival/text.js").Who} who
 * @property {boolean} sitting_out
 * @property {number} round
 * @property {any} view
 * @property {NoteView | null} note
 * @property {TableView | null} table
 */

/**
 * survival.rooms.play.standings.Standings
 * @typedef {object} Standings
 * @property {TableRow[]} rows
 * @property {import("../survival/text.js").Phrase | null} method
 * @property {number} tables
 * @property {number} finished
 * @property {number} progress
 * @property {any} shared
 */

/**
 * survival.rooms.play.standings.TableRow
 * @typedef {object} TableRow
 * @property {number} number
 * @property {string} name
 * @property {number} players
 * @property {number} progress
 * @property {import("../survival/text.js").Phrase} figure
 * @property {number | null} place
 * @property {number | null} finished
 * @property {boolean} [stopped]
 * @property {import("../survival/text.js").Phrase} [trouble]
 * @property {boolean} [urgent]
 * @property {number} [quiet_since]
 */

/**
 * survival.rooms.play.screens.TableSize
 * @typedef {object} TableSize
 * @property {number} number
 * @property {string} name
 * @property {number} size
 */

/**
 * survival.rooms.play.screens.TableView
 * @typedef {object} TableView
 * @property {number} number
 * @property {string} name
 */

export {};
