// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.workshops.agenda.screens.AgendaView
 * @typedef {object} AgendaView
 * @property {string} title
 * @property {boolean} remote
 * @property {StepView[]} steps
 * @property {StopView | null} now
 * @property {StopView | null} next
 * @property {boolean} can_go_back
 * @property {number | null} back
 * @property {boolean} improvising
 * @property {import("../survival/text.js").Phrase | null} warning
 * @property {number} since
 * @property {number | null} planned
 * @property {RoundStep | null} seatless_round
 */

/**
 * survival.rooms.seats.screens.Arrival
 * @typedef {object} Arrival
 * @property {import("../survival/text.js").Who} who
 * @property {boolean} connected
 * @property {number} table
 */

/**
 * survival.workshops.questions.screens.AskedView
 * @typedef {object} AskedView
 * @property {QuestionView} question
 * @property {number} answers
 * @property {number | null} round
 * @property {boolean} has_removed
 * @property {number | null} about
 */

/**
 * survival.engine.rounds.screens.BankerView
 * @typedef {object} BankerView
 * @property {RoundView | null} round
 */

/**
 * survival.engine.views.Bankers
 * @typedef {object} Bankers
 * @property {number} online
 * @property {number} offline
 */

/**
 * survival.workshops.questions.results.Bin
 * @typedef {object} Bin
 * @property {number} least
 * @property {number} most
 * @property {number} count
 */

/**
 * survival.workshops.questions.gathering.Card
 * @typedef {object} Card
 * @property {string} id
 * @property {string} text
 * @property {import("../survival/text.js").Who | null} who
 * @property {number | null} table
 * @property {import("../survival/text.js").WhichGroup | null} group
 * @property {number} count
 * @property {boolean} typed_in
 * @property {number | null} theme
 * @property {number | null} votes
 */

/**
 * survival.workshops.chat.screens.ChatView
 * @typedef {object} ChatView
 * @property {number} table
 * @property {number} began
 * @property {number} revised
 * @property {MessageView[]} latest
 * @property {MessageView[]} plan
 */

/**
 * survival.engine.clock.Clock
 * @typedef {object} Clock
 * @property {number | null} limit
 * @property {number} spent
 * @property {number | null} running_since
 */

/**
 * survival.workshops.slides.screens.ComparisonView
 * @typedef {object} ComparisonView
 * @property {import("../survival/text.js").Phrase} meaning
 * @property {boolean} higher_is_better
 * @property {number} ours
 * @property {number[]} others
 */

/**
 * survival.engine.screens.FacilitatorView
 * @typedef {object} FacilitatorView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {boolean} renaming
 * @property {RosterRow[]} roster
 * @property {number} tables
 * @property {boolean} choosing
 * @property {TableSize[]} seating
 * @property {boolean} standings
 * @property {string | null} briefing
 * @property {Record<string, unknown> | null} variant
 * @property {RoundView | null} round
 * @property {number | null} slide
 * @property {number | null} slide_table
 * @property {string} slide_table_name
 * @property {string | null} slide_topic
 * @property {number} slide_seq
 * @property {number} slide_at
 * @property {RoundRecap[]} recaps
 * @property {number} earlier_groups
 * @property {string[]} held
 * @property {string[]} spoilers
 * @property {Bankers} bankers
 * @property {NoteView | null} note
 * @property {Link[]} links
 * @property {Record<number, string>} cohosts
 * @property {Record<string, number>} ended_links
 * @property {import("../people/views.js").GuestsView} guests
 * @property {import("../people/views.js").Notice} notice
 * @property {WordsView | null} words
 * @property {boolean} wrapped_up
 * @property {RecallView | null} recalled
 * @property {ComparisonView | null} comparison
 * @property {QuestionView | null} question
 * @property {Results | null} results
 * @property {AskedView[]} asked
 * @property {Inbox | null} inbox
 * @property {number} typing
 * @property {boolean} answers_by_group
 * @property {Sorting | null} sorting
 * @property {number | null} agenda_at
 * @property {boolean} phoneless
 * @property {AgendaView | null} agenda
 * @property {ChatView | null} chat
 * @property {TalkView} talk
 * @property {import("../review/views.js").Brand | null} brand
 * @property {boolean} rehearsal
 * @property {import("../survival/text.js").Phrase | null} silent_bots
 */

/**
 * survival.rooms.seats.screens.Found
 * @typedef {object} Found
 * @property {import("../survival/text.js").Who} who
 * @property {unknown} listing
 */

/**
 * survival.rooms.live.frames.Frame
 * @typedef {object} Frame
 * @property {number} now
 * @property {number} seq
 * @property {unknown} [room]
 * @property {unknown} [seat]
 * @property {unknown} [debrief]
 * @property {Reply} [reply]
 */

/**
 * survival.workshops.questions.results.GroupTally
 * @typedef {object} GroupTally
 * @property {import("../survival/text.js").WhichGroup} group
 * @property {Tally} tally
 */

/**
 * survival.workshops.questions.screens.Inbox
 * @typedef {object} Inbox
 * @property {Pile} waiting
 * @property {Pile} shown
 * @property {Pile} held
 */

/**
 * survival.engine.rounds.history.Intervention
 * @typedef {object} Intervention
 * @property {number} seq
 * @property {number} elapsed
 * @property {import("../survival/text.js").Phrase} label
 */

/**
 * survival.engine.screens.LargeView
 * @typedef {object} LargeView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {boolean} renaming
 * @property {number} tables
 * @property {boolean} choosing
 * @property {TableSize[]} seating
 * @property {string | null} briefing
 * @property {Record<string, unknown> | null} variant
 * @property {RoundView | null} round
 * @property {number | null} slide
 * @property {number | null} slide_table
 * @property {string} slide_table_name
 * @property {string | null} slide_topic
 * @property {number} slide_seq
 * @property {number} slide_at
 * @property {NoteView | null} note
 * @property {WordsView | null} words
 * @property {boolean} wrapped_up
 * @property {RecallView | null} recalled
 * @property {ComparisonView | null} comparison
 * @property {QuestionView | null} question
 * @property {Results | null} results
 * @property {number | null} agenda_at
 * @property {boolean} phoneless
 * @property {ChatView | null} chat
 * @property {import("../review/views.js").Brand | null} brand
 */

/**
 * survival.engine.directory.Link
 * @typedef {object} Link
 * @property {string} kind
 * @property {string} token
 * @property {number | null} seat
 * @property {boolean} show_names
 * @property {number | null} expires
 */

/**
 * survival.engine.game.Mark
 * @typedef {object} Mark
 * @property {number} seq
 * @property {import("../survival/text.js").Phrase} label
 */

/**
 * survival.workshops.chat.screens.MessageView
 * @typedef {object} MessageView
 * @property {number} place
 * @property {import("../survival/text.js").Who} who
 * @property {import("../survival/text.js").Said} words
 * @property {"chat" | "plan" | "note"} form
 */

/**
 * survival.workshops.chat.screens.Moderation
 * @typedef {object} Moderation
 * @property {number} seq
 * @property {"removed" | "silenced"} what
 */

/**
 * survival.rooms.notes.screens.NoteView
 * @typedef {object} NoteView
 * @property {number} seq
 * @property {string} text
 */

/**
 * survival.engine.scoring.Outcome
 * @typedef {object} Outcome
 * @property {import("../survival/text.js").Phrase} words
 * @property {number | null} figure
 */

/**
 * survival.workshops.questions.screens.OwnAnswer
 * @typedef {object} OwnAnswer
 * @property {number} question
 * @property {string} text
 * @property {number | null} value
 */

/**
 * survival.workshops.questions.screens.Pile
 * @typedef {object} Pile
 * @property {number} count
 * @property {Card[]} cards
 */

/**
 * survival.engine.screens.ProjectorView
 * @typedef {object} ProjectorView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {boolean} renaming
 * @property {Arrival[]} arrivals
 * @property {number} tables
 * @property {boolean} choosing
 * @property {TableSize[]} seating
 * @property {string | null} briefing
 * @property {Record<string, unknown> | null} variant
 * @property {RoundView | null} round
 * @property {number | null} slide
 * @property {number | null} slide_table
 * @property {string} slide_table_name
 * @property {string | null} slide_topic
 * @property {number} slide_seq
 * @property {number} slide_at
 * @property {NoteView | null} note
 * @property {WordsView | null} words
 * @property {boolean} wrapped_up
 * @property {RecallView | null} recalled
 * @property {ComparisonView | null} comparison
 * @property {QuestionView | null} question
 * @property {Results | null} results
 * @property {number | null} agenda_at
 * @property {boolean} phoneless
 * @property {ChatView | null} chat
 * @property {import("../review/views.js").Brand | null} brand
 */

/**
 * survival.workshops.questions.results.QuestionView
 * @typedef {object} QuestionView
 * @property {number} id
 * @property {"text" | "choice" | "scale" | "number"} kind
 * @property {string} text
 * @property {string[]} choices
 * @property {string} low
 * @property {string} high
 * @property {boolean} named
 * @property {string | null} predicts
 * @property {boolean} commitment
 * @property {"table" | "group" | null} by
 */

/**
 * survival.workshops.themes.written.Quote
 * @typedef {object} Quote
 * @property {Card} card
 * @property {boolean} quoted
 * @property {boolean} suggested
 */

/**
 * survival.rooms.live.frames.Reason
 * @typedef {object} Reason
 * @property {string} message
 * @property {import("../survival/text.js").Phrase} phrase
 */

/**
 * survival.workshops.slides.screens.RecallView
 * @typedef {object} RecallView
 * @property {number} round
 * @property {import("../survival/text.js").Phrase} game
 * @property {import("../survival/text.js").Phrase | null} outcome
 */

/**
 * survival.rooms.live.frames.Reply
 * @typedef {object} Reply
 * @property {string | null} id
 * @property {boolean} ok
 * @property {number} [seq]
 * @property {unknown} [result]
 * @property {Reason} [reason]
 * @property {boolean} [retry]
 */

/**
 * survival.workshops.questions.results.Results
 * @typedef {object} Results
 * @property {QuestionView} question
 * @property {boolean} open
 * @property {boolean} closed
 * @property {number} people
 * @property {Tally} overall
 * @property {"open" | "too_few" | null} withheld
 * @property {boolean} enough
 * @property {boolean} has_removed
 * @property {Tally | null} before
 * @property {Outcome | null} outcome
 * @property {import("../survival/text.js").Phrase | null} finding
 * @property {boolean} by_table
 * @property {TableTally[]} tables
 * @property {boolean} by_group
 * @property {GroupTally[]} groups
 * @property {number} held_back
 * @property {Card[]} cards
 * @property {Theme[]} themes
 * @property {number} shown
 * @property {number} typed_in
 * @property {boolean} on_paper
 * @property {number | null} about
 * @property {number} page
 * @property {number} pages
 */

/**
 * survival.engine.screens.RoomView
 * @typedef {object} RoomView
 * @property {string} code
 * @property {string} title
 * @property {number} seats
 * @property {boolean} locked
 * @property {boolean} renaming
 * @property {number} tables
 * @property {boolean} choosing
 * @property {string | null} briefing
 * @property {Record<string, unknown> | null} variant
 * @property {RoundView | null} round
 * @property {NoteView | null} note
 * @property {WordsView | null} words
 * @property {boolean} wrapped_up
 * @property {QuestionView | null} question
 * @property {ChatView | null} chat
 */

/**
 * survival.rooms.seats.screens.RosterRow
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
 * @property {number} [group]
 * @property {number} [listed]
 * @property {string[]} [practised]
 */

/**
 * survival.engine.rounds.screens.RoundRecap
 * @typedef {object} RoundRecap
 * @property {number} number
 * @property {string} game
 * @property {number | null} seconds
 * @property {Record<string, unknown>} setup
 * @property {number} break_seconds
 * @property {boolean} silos
 * @property {number} elapsed
 * @property {unknown} recap
 * @property {boolean} held
 */

/**
 * survival.workshops.agenda.steps.round.RoundStep
 * @typedef {object} RoundStep
 * @property {"round"} step
 * @property {number} minutes
 * @property {string} [notes]
 * @property {string} game
 * @property {number} [seconds]
 * @property {Record<string, unknown>} [setup]
 * @property {number} [break_seconds]
 * @property {boolean} [silos]
 */

/**
 * survival.engine.rounds.screens.RoundView
 * @typedef {object} RoundView
 * @property {number} number
 * @property {number} take
 * @property {string} game
 * @property {"running" | "paused" | "ended"} phase
 * @property {boolean} outage
 * @property {Clock} clock
 * @property {number | null} break_until
 * @property {number} players
 * @property {unknown} view
 * @property {number | null} table
 * @property {number | null} finished
 * @property {boolean} stopped
 * @property {Standings | null} standings
 * @property {boolean} seatless
 * @property {boolean} held
 */

/**
 * survival.engine.screens.SeatView
 * @typedef {object} SeatView
 * @property {import("../survival/text.js").Who} who
 * @property {boolean} sitting_out
 * @property {string[]} practised
 * @property {boolean} may_rename
 * @property {TableView | null} table
 * @property {number} round
 * @property {unknown} view
 * @property {NoteView | null} note
 * @property {OwnAnswer | null} answer
 * @property {import("../survival/text.js").Who[]} muted
 * @property {boolean} silenced
 * @property {Moderation[]} moderated
 * @property {number} chat_from
 */

/**
 * survival.workshops.themes.screens.Sorting
 * @typedef {object} Sorting
 * @property {number} question
 * @property {Pile} ungrouped
 * @property {ThemePile[]} themes
 */

/**
 * survival.engine.rounds.standings.Standings
 * @typedef {object} Standings
 * @property {TableRow[]} rows
 * @property {import("../survival/text.js").Phrase | null} method
 * @property {number} tables
 * @property {number} finished
 * @property {number} progress
 * @property {unknown} shared
 */

/**
 * survival.workshops.agenda.screens.StepView
 * @typedef {object} StepView
 * @property {string} kind
 * @property {string | import("../survival/text.js").Phrase} title
 * @property {number} minutes
 * @property {"shows" | "starts" | "reveals" | "nothing"} jump
 */

/**
 * survival.workshops.agenda.screens.StopView
 * @typedef {object} StopView
 * @property {number} step
 * @property {import("../survival/text.js").Phrase | null} slide
 * @property {string} notes
 * @property {boolean} starts_round
 */

/**
 * survival.engine.rounds.standings.TableRow
 * @typedef {object} TableRow
 * @property {number} number
 * @property {string} name
 * @property {number} players
 * @property {number} progress
 * @property {import("../survival/text.js").Phrase} figure
 * @property {number | null} place
 * @property {number | null} finished
 * @property {boolean} [stopped]
 * @property {boolean} [timed]
 * @property {import("../survival/text.js").Phrase} [trouble]
 * @property {boolean} [urgent]
 * @property {number} [quiet_since]
 */

/**
 * survival.rooms.tables.screens.TableSize
 * @typedef {object} TableSize
 * @property {number} number
 * @property {string} name
 * @property {number} size
 */

/**
 * survival.workshops.questions.results.TableTally
 * @typedef {object} TableTally
 * @property {number} number
 * @property {string} name
 * @property {Tally} tally
 */

/**
 * survival.rooms.tables.screens.TableView
 * @typedef {object} TableView
 * @property {number} number
 * @property {string} name
 */

/**
 * survival.workshops.chat.screens.TalkView
 * @typedef {object} TalkView
 * @property {boolean} allowed
 * @property {number} count
 * @property {number} revised
 * @property {import("../survival/text.js").Who[]} silenced
 */

/**
 * survival.workshops.questions.results.Tally
 * @typedef {object} Tally
 * @property {number} count
 * @property {Bin[]} bins
 * @property {number | null} mean
 * @property {number | null} median
 */

/**
 * survival.workshops.questions.gathering.Theme
 * @typedef {object} Theme
 * @property {number} number
 * @property {string} name
 * @property {number} count
 * @property {number | null} votes
 */

/**
 * survival.workshops.themes.screens.ThemePile
 * @typedef {object} ThemePile
 * @property {number} number
 * @property {string} name
 * @property {Pile} answers
 * @property {number} changed
 */

/**
 * survival.workshops.chat.reading.TypedView
 * @typedef {object} TypedView
 * @property {number} place
 * @property {number} at
 * @property {import("../survival/text.js").Who} who
 * @property {number | null} table
 * @property {import("../survival/text.js").Said} words
 * @property {"chat" | "plan" | "note"} form
 */

/**
 * survival.workshops.slides.screens.WordsView
 * @typedef {object} WordsView
 * @property {number} seq
 * @property {"welcome" | "slide" | "break" | "farewell"} purpose
 * @property {string} title
 * @property {string} text
 * @property {number | null} until
 * @property {import("../survival/text.js").Phrase | null} outcome
 */

/**
 * survival.workshops.themes.written.Written
 * @typedef {object} Written
 * @property {QuestionView} question
 * @property {number} answers
 * @property {number} typed_in
 * @property {Theme[]} themes
 * @property {Quote[]} quotes
 * @property {number} voters
 */

export {};
