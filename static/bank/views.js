// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * bank.real_chips.screens.BankerView
 * @typedef {object} BankerView
 * @property {boolean} jokers
 * @property {Rulebook | null} rules
 * @property {Pieces} pool
 * @property {number} exchanges
 * @property {LineView[]} record
 */

/**
 * bank.solver.real_people.Budget
 * @typedef {object} Budget
 * @property {number} pace
 * @property {number} thinking
 */

/**
 * bank.debrief.mixing.picture.Cell
 * @typedef {object} Cell
 * @property {number} trades
 * @property {number} expected
 * @property {-1 | 0 | 1} beyond
 */

/**
 * bank.debrief.progress.Comparison
 * @typedef {object} Comparison
 * @property {number} number
 * @property {number} elapsed
 * @property {Recap} recap
 * @property {boolean} classic
 * @property {boolean} same_rules
 * @property {import("../survival/text.js").Phrase | null} no_fewest
 * @property {number | null} promises
 */

/**
 * bank.rulebooks.explaining.Crib
 * @typedef {object} Crib
 * @property {import("../survival/text.js").Phrase} title
 * @property {import("../survival/text.js").Phrase[]} hints
 */

/**
 * bank.solver.real_people.Estimate
 * @typedef {object} Estimate
 * @property {number} least
 * @property {number} most
 * @property {number} groups
 * @property {number} winners
 * @property {boolean} this_room
 * @property {boolean} knows_the_trick
 * @property {Budget} budget
 */

/**
 * bank.shared.views.FacilitatorView
 * @typedef {object} FacilitatorView
 * @property {boolean} jokers
 * @property {number} queue_seconds
 * @property {boolean} offer_board
 * @property {boolean} open_hands
 * @property {number} safe
 * @property {Pieces | null} counts
 * @property {HintView | null} hint
 * @property {OfferView[]} board
 * @property {number | null} next_served_at
 * @property {number} listing_version
 * @property {Rulebook | null} rules
 * @property {RealChipsView | null} real_chips
 * @property {OfferView[]} queue
 * @property {number} queue_length
 * @property {number} stepped_out
 * @property {SacrificeView | null} sacrifice
 * @property {import("../survival/text.js").Phrase} ending
 * @property {boolean} won_another_game
 * @property {HandRow[]} hands
 * @property {Pieces} pool
 * @property {OfferView[]} offers
 * @property {number | null} refused_at
 * @property {MovementView[]} feed
 * @property {number} exchanges
 * @property {number[]} recent_exchanges
 * @property {StallView | null} stall
 * @property {boolean} trick_is_ahead
 * @property {number | null} left
 * @property {number | null} left_with_one_fewer
 * @property {TradeView | null} best
 * @property {MovementView | null} fatal
 * @property {RewindView | null} rewind
 * @property {Pieces | null} rescue
 * @property {import("../survival/text.js").Who | null} rescue_for
 * @property {MovementView | null} last_grant
 * @property {Outlook} outlook
 * @property {boolean} rescue_proven
 * @property {Crib | null} crib
 * @property {LineView[]} record
 * @property {HintPreview[]} hints
 * @property {Record<number, number>} apart
 */

/**
 * bank.debrief.film.Film
 * @typedef {object} Film
 * @property {[number, number, number, number, number][]} frames
 * @property {Stop[]} stops
 * @property {number} duration
 * @property {number | null} limit
 * @property {boolean} only_dominoes
 * @property {number | null} survivors
 * @property {import("../survival/text.js").Phrase} ending
 */

/**
 * bank.debrief.trust.figures.GoingWithout
 * @typedef {object} GoingWithout
 * @property {number} people
 * @property {number} got_back
 * @property {number} waiting
 * @property {number} left
 * @property {number} total
 * @property {number} longest
 * @property {number} undone
 */

/**
 * bank.debrief.grades.Graded
 * @typedef {object} Graded
 * @property {number} seq
 * @property {number} elapsed
 * @property {number} rule
 * @property {Pieces} pays
 * @property {Pieces} gets
 * @property {"best" | "wasteful" | "fatal" | "ungraded" | "unproven" | "miscounted"} grade
 * @property {number} wasted
 * @property {Move | null} better
 * @property {boolean} undone
 */

/**
 * bank.shared.views.HandRow
 * @typedef {object} HandRow
 * @property {number} seat
 * @property {Pieces} hand
 * @property {boolean} traded
 * @property {boolean} [away]
 * @property {number[]} [muted]
 */

/**
 * bank.shared.views.HintPreview
 * @typedef {object} HintPreview
 * @property {"pool" | "rule2" | "mining" | "move" | "dead_end"} level
 * @property {import("../survival/text.js").Phrase} text
 * @property {boolean} gives_answer
 */

/**
 * bank.shared.views.HintView
 * @typedef {object} HintView
 * @property {number} seq
 * @property {string} level
 * @property {TradeView | null} trade
 * @property {import("../survival/text.js").Phrase} text
 */

/**
 * bank.real_chips.kit.Kit
 * @typedef {object} Kit
 * @property {Packed[]} packing
 * @property {boolean} wins
 * @property {Run[]} solution
 * @property {number} unlisted
 */

/**
 * bank.debrief.report.Lesson
 * @typedef {object} Lesson
 * @property {import("../survival/text.js").Phrase} title
 * @property {Rulebook} rules
 * @property {import("../survival/text.js").Phrase[]} paragraphs
 * @property {number[] | null} uses
 */

/**
 * bank.shared.views.LineView
 * @typedef {object} LineView
 * @property {number} id
 * @property {number} elapsed
 * @property {number | "recount" | "people" | "rescue"} kind
 * @property {Pieces} pays
 * @property {Pieces} gets
 * @property {number} people
 * @property {boolean} late
 */

/**
 * bank.solver.Move
 * @typedef {object} Move
 * @property {number} rule
 * @property {Pieces} pays
 * @property {Pieces} gets
 */

/**
 * bank.shared.views.MovementView
 * @typedef {object} MovementView
 * @property {number} seq
 * @property {number} elapsed
 * @property {TradeView} trade
 */

/**
 * bank.debrief.network.Network
 * @typedef {object} Network
 * @property {boolean} summarised
 * @property {Node[]} nodes
 * @property {[number, number, number][]} edges
 * @property {number[]} circles
 * @property {[import("../survival/text.js").Who, number][]} hubs
 * @property {number} left_out
 * @property {boolean} mostly_within
 */

/**
 * bank.debrief.network.Node
 * @typedef {object} Node
 * @property {number} circle
 * @property {number} size
 * @property {number} partners
 * @property {import("../survival/text.js").Who | null} who
 */

/**
 * bank.phones.seat_screens.NoticeView
 * @typedef {object} NoticeView
 * @property {number} seq
 * @property {string} outcome
 * @property {TradeView | null} trade
 * @property {import("../survival/text.js").Who | null} who
 * @property {"red" | "blue" | "yellow" | "joker" | "domino" | "green" | "white" | "key" | "crown" | null} piece
 * @property {number} elapsed
 * @property {boolean} passed_on
 * @property {boolean} undone
 * @property {OfferNoteView | null} note
 */

/**
 * bank.shared.views.OfferNoteView
 * @typedef {object} OfferNoteView
 * @property {import("../survival/text.js").Who} who
 * @property {"please" | "thanks" | "trust_me" | "talk" | "hurry" | null} phrase
 * @property {import("../survival/text.js").Said | null} typed
 */

/**
 * bank.shared.views.OfferView
 * @typedef {object} OfferView
 * @property {number} id
 * @property {import("../survival/text.js").Who} proposer
 * @property {TradeView} trade
 * @property {number[]} waiting_for
 * @property {number} made_at
 * @property {number | null} place
 * @property {number | null} served_at
 * @property {number[]} promised_to
 * @property {boolean} is_a_change
 * @property {boolean} promise_added
 * @property {boolean} promise_dropped
 * @property {OfferNoteView | null} note
 */

/**
 * bank.solver.advice.Outlook
 * @typedef {object} Outlook
 * @property {boolean | null} winnable
 * @property {number | null} left
 * @property {number} at_least
 * @property {boolean} pending
 */

/**
 * bank.real_chips.kit.Packed
 * @typedef {object} Packed
 * @property {"red" | "blue" | "yellow" | "joker" | "domino" | "green" | "white" | "key" | "crown"} piece
 * @property {number} dealt
 * @property {number} needed
 * @property {number} margin
 */

/**
 * bank.rulebook.Payout
 * @typedef {object} Payout
 * @property {number} [red]
 * @property {number} [blue]
 * @property {number} [yellow]
 * @property {number} [green]
 * @property {number} [white]
 * @property {number} [domino]
 * @property {number} [key]
 * @property {number} [crown]
 * @property {number} [choice]
 */

/**
 * bank.debrief.mixing.picture.Picture
 * @typedef {object} Picture
 * @property {"group" | "table"} by
 * @property {Row[]} rows
 * @property {Cell[][]} cells
 * @property {import("../survival/text.js").Phrase} headline
 * @property {import("../survival/text.js").Phrase[]} findings
 * @property {number} trades
 * @property {number} crossed
 * @property {number} expected
 * @property {-1 | 0 | 1} beyond
 * @property {import("../survival/text.js").Phrase | null} chance
 * @property {import("../survival/text.js").Phrase[]} small_print
 * @property {import("../survival/text.js").Phrase[]} method
 */

/**
 * bank.pieces.Pieces
 * @typedef {object} Pieces
 * @property {number} [red]
 * @property {number} [blue]
 * @property {number} [yellow]
 * @property {number} [joker]
 * @property {number} [domino]
 * @property {number} [green]
 * @property {number} [white]
 * @property {number} [key]
 * @property {number} [crown]
 */

/**
 * bank.solver.planner.Plan
 * @typedef {object} Plan
 * @property {number[]} chips
 * @property {number} players
 * @property {boolean | null} solvable
 * @property {number | null} fewest_exchanges
 * @property {number | null} rule2_uses
 * @property {number | null} sacrifices
 * @property {number} rule1_ceiling
 * @property {number | null} forgiveness
 * @property {number} only_plentiful
 * @property {number | null} d3_exchanges
 * @property {number | null} seconds_needed
 * @property {number | null} seconds_allowed
 * @property {boolean | null} fits
 * @property {boolean} proven
 * @property {boolean} ceiling_proven
 * @property {number | null} shortest_found
 * @property {number | null} at_least
 */

/**
 * bank.debrief.turning_points.Point
 * @typedef {object} Point
 * @property {number} seq
 * @property {number} elapsed
 * @property {string} kind
 * @property {import("../survival/text.js").Phrase} label
 * @property {import("../survival/text.js").Phrase | null} praise
 * @property {import("../survival/text.js").Phrase | null} sequel
 */

/**
 * bank.rulebook.Price
 * @typedef {object} Price
 * @property {number} [red]
 * @property {number} [blue]
 * @property {number} [yellow]
 * @property {number} [green]
 * @property {number} [white]
 * @property {number} [domino]
 * @property {number} [key]
 * @property {number} [crown]
 * @property {number} [any]
 * @property {number} [same]
 */

/**
 * bank.shared.views.ProjectorView
 * @typedef {object} ProjectorView
 * @property {boolean} jokers
 * @property {number} queue_seconds
 * @property {boolean} offer_board
 * @property {boolean} open_hands
 * @property {number} safe
 * @property {Pieces | null} counts
 * @property {HintView | null} hint
 * @property {OfferView[]} board
 * @property {number | null} next_served_at
 * @property {number} listing_version
 * @property {Rulebook | null} rules
 * @property {RealChipsView | null} real_chips
 * @property {OfferView[]} queue
 * @property {number} queue_length
 * @property {number} stepped_out
 * @property {SacrificeView | null} sacrifice
 * @property {import("../survival/text.js").Phrase} ending
 * @property {boolean} won_another_game
 */

/**
 * bank.phones.seat_screens.PromiseView
 * @typedef {object} PromiseView
 * @property {import("../survival/text.js").Who} promiser
 * @property {import("../survival/text.js").Who} promisee
 * @property {number} made_at
 * @property {number | null} made_good
 * @property {boolean} needed
 */

/**
 * bank.debrief.trust.promises.Promises
 * @typedef {object} Promises
 * @property {number} made
 * @property {number} kept
 * @property {number} by_others
 * @property {number} not_needed
 * @property {number} still_open
 * @property {number} untold
 */

/**
 * bank.shared.views.PublicView
 * @typedef {object} PublicView
 * @property {boolean} jokers
 * @property {number} queue_seconds
 * @property {boolean} offer_board
 * @property {boolean} open_hands
 * @property {number} safe
 * @property {Pieces | null} counts
 * @property {HintView | null} hint
 * @property {OfferView[]} board
 * @property {number | null} next_served_at
 * @property {number} listing_version
 * @property {Rulebook | null} rules
 * @property {RealChipsView | null} real_chips
 */

/**
 * bank.rulebooks.rating.Rating
 * @typedef {object} Rating
 * @property {Plan} plan
 * @property {import("../survival/text.js").Phrase[]} remarks
 * @property {number[] | null} uses
 * @property {import("../survival/text.js").Phrase} sizes
 * @property {import("../survival/text.js").Phrase} value
 * @property {Record<number, import("../survival/text.js").Phrase>} about_rules
 * @property {number[][]} sets
 * @property {number} set_count
 * @property {boolean} sets_proven
 * @property {import("../survival/text.js").Phrase[]} mends
 */

/**
 * bank.shared.views.RealChipsView
 * @typedef {object} RealChipsView
 * @property {number} dominoes
 * @property {number | null} survivors
 */

/**
 * bank.shared.recap.Recap
 * @typedef {object} Recap
 * @property {number} players
 * @property {number | null} survivors
 * @property {number} exchanges
 * @property {number} rule2_uses
 * @property {string} difficulty
 * @property {number[]} chips
 * @property {number | null} fewest_exchanges
 * @property {number} rule1_ceiling
 * @property {boolean} proven
 * @property {number} dealt_players
 * @property {boolean} changed
 */

/**
 * bank.debrief.report.RecordNotes
 * @typedef {object} RecordNotes
 * @property {number} recounts
 * @property {boolean} incomplete
 * @property {import("../survival/text.js").Phrase | null} caution
 */

/**
 * bank.debrief.report.Report
 * @typedef {object} Report
 * @property {Slide[]} slides
 * @property {Record<string, import("../survival/text.js").Phrase>} headlines
 * @property {Film} film
 * @property {import("../survival/text.js").Phrase[]} summary
 * @property {import("../survival/text.js").Phrase | null} there_was_a_way
 * @property {import("../survival/text.js").Phrase | null} ceiling
 * @property {import("../survival/text.js").Phrase[]} beside_the_outcome
 * @property {Silos | null} silos
 * @property {boolean} jokers
 * @property {Comparison[]} rounds
 * @property {import("../survival/text.js").Phrase} fewest_heading
 * @property {import("../survival/text.js").Phrase[]} beside_the_rounds
 * @property {import("../survival/text.js").Phrase | null} left_undone
 * @property {import("../survival/text.js").Who[]} survivors
 * @property {[number, number, number][]} curve
 * @property {[number, number][]} best_curve
 * @property {import("../survival/text.js").Phrase} best_curve_label
 * @property {import("../survival/text.js").Phrase[]} curves_in_words
 * @property {Record<string, number>} grades
 * @property {string} grade_strip
 * @property {Tally[]} tallies
 * @property {Graded[]} mistakes
 * @property {Point[]} points
 * @property {import("../rooms/views.js").Intervention[]} interventions
 * @property {Point[]} turning_points
 * @property {Network | null} network
 * @property {import("../survival/text.js").Phrase | null} clusters
 * @property {import("../survival/text.js").Phrase[]} questions
 * @property {Lesson | null} lesson
 * @property {RecordNotes | null} record
 * @property {Trust} trust
 * @property {TrustSlide} trust_slide
 * @property {Trust | null} room_trust
 * @property {[import("../survival/text.js").Who, Wait][]} went_without
 * @property {[Graded, import("../survival/text.js").Who[]][]} exchanges
 * @property {Record<string, Picture>} pictures
 */

/**
 * bank.shared.views.RewindView
 * @typedef {object} RewindView
 * @property {import("../survival/text.js").Who[]} leavers
 * @property {import("../survival/text.js").Who} heir
 * @property {boolean} still_lost
 */

/**
 * bank.debrief.mixing.picture.Row
 * @typedef {object} Row
 * @property {import("../survival/text.js").WhichGroup | null} group
 * @property {import("../rooms/tables/badges.js").Table | null} table
 * @property {boolean} with_others
 * @property {number} people
 */

/**
 * bank.rulebook.Rule
 * @typedef {object} Rule
 * @property {Price} pays
 * @property {Payout} gets
 */

/**
 * bank.rulebook.Rulebook
 * @typedef {object} Rulebook
 * @property {("red" | "blue" | "yellow" | "green" | "white")[]} colours
 * @property {Rule[]} rules
 */

/**
 * bank.real_chips.kit.Run
 * @typedef {object} Run
 * @property {number} rule
 * @property {number} times
 * @property {Pieces} pays
 * @property {Pieces} gets
 * @property {number} dominoes
 */

/**
 * bank.shared.views.SacrificeView
 * @typedef {object} SacrificeView
 * @property {number} seq
 * @property {import("../survival/text.js").Who[]} who
 */

/**
 * bank.phones.seat_screens.SeatView
 * @typedef {object} SeatView
 * @property {Pieces} hand
 * @property {Pieces} at_the_bank
 * @property {boolean} safe
 * @property {boolean} stepped_out
 * @property {boolean} apart
 * @property {OfferView[]} offers
 * @property {number} more_offers
 * @property {import("../survival/text.js").Who[]} partners
 * @property {import("../survival/text.js").Who[]} muted
 * @property {NoticeView | null} notice
 * @property {NoticeView[]} also
 * @property {HintView | null} hint
 * @property {OfferView[] | null} board
 * @property {PromiseView[]} promises
 */

/**
 * bank.shared.views.Share
 * @typedef {object} Share
 * @property {import("../survival/text.js").Who | null} who
 * @property {Pieces} pieces
 */

/**
 * bank.phones.at_tables.SharedView
 * @typedef {object} SharedView
 * @property {boolean} jokers
 * @property {number} safe
 * @property {number} players
 * @property {[number, string] | null} hint
 * @property {import("../survival/text.js").Phrase | null} hint_text
 * @property {Rulebook | null} rules
 */

/**
 * bank.debrief.report.Silos
 * @typedef {object} Silos
 * @property {number} tables
 * @property {number | null} first_crossing
 * @property {number} crossings
 * @property {import("../survival/text.js").Phrase[]} paragraphs
 */

/**
 * bank.debrief.slides.Slide
 * @typedef {object} Slide
 * @property {string} topic
 * @property {import("../survival/text.js").Phrase} title
 * @property {boolean} same_every_round
 */

/**
 * bank.shared.views.StallView
 * @typedef {object} StallView
 * @property {number} since
 * @property {import("../survival/text.js").Phrase[]} reasons
 * @property {import("../survival/text.js").Phrase} question
 * @property {"pool" | "rule2" | "mining" | "move" | "dead_end" | null} hint
 * @property {boolean} hinted
 */

/**
 * bank.phones.still_out.StillOut
 * @typedef {object} StillOut
 * @property {import("../survival/text.js").Who} who
 * @property {"promised" | "stepped_out" | "partner" | "none"} tie
 */

/**
 * bank.debrief.film.Stop
 * @typedef {object} Stop
 * @property {number} frame
 * @property {Point} point
 */

/**
 * bank.debrief.stories.Story
 * @typedef {object} Story
 * @property {boolean} survived
 * @property {import("../survival/text.js").Phrase[]} lines
 * @property {boolean} gave_up_their_place
 */

/**
 * bank.debrief.captions.Tally
 * @typedef {object} Tally
 * @property {string} mark
 * @property {import("../survival/text.js").Phrase} words
 */

/**
 * bank.shared.views.TradeView
 * @typedef {object} TradeView
 * @property {number | null} rule
 * @property {Share[]} gives
 * @property {Share[]} gets
 * @property {boolean} [passed_on]
 */

/**
 * bank.debrief.trust.figures.Trust
 * @typedef {object} Trust
 * @property {number} handed_back
 * @property {GoingWithout | null} without
 * @property {Promises | null} promises
 */

/**
 * bank.debrief.trust.slide.TrustSlide
 * @typedef {object} TrustSlide
 * @property {Wait[]} bars
 * @property {boolean} sampled
 * @property {Tally[]} endings
 * @property {import("../survival/text.js").Phrase | null} how_long
 * @property {import("../survival/text.js").Phrase | null} promises
 * @property {Tally[]} fates
 * @property {import("../survival/text.js").Phrase | null} caution
 * @property {import("../survival/text.js").Phrase} question
 * @property {import("../survival/text.js").Phrase[] | null} own_table
 */

/**
 * bank.shared.settings.Variant
 * @typedef {object} Variant
 * @property {boolean} jokers
 * @property {Rulebook} [rules]
 * @property {boolean} [real_chips]
 */

/**
 * bank.debrief.account.Wait
 * @typedef {object} Wait
 * @property {number} length
 * @property {"got_back" | "waiting" | "left"} ending
 */

export {};
