// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * knockmdown.debrief.crowd.Band
 * @typedef {object} Band
 * @property {number | null} over
 * @property {number | null} up_to
 * @property {number} boards
 * @property {number | null} over_rolls
 * @property {number | null} up_to_rolls
 */

/**
 * knockmdown.practice.screens.Best
 * @typedef {object} Best
 * @property {number[]} board
 * @property {number} fewest_rolls
 * @property {number[]} rolls
 * @property {import("../survival/text.js").Phrase[]} verdict
 * @property {import("../survival/text.js").Phrase[]} improvement
 */

/**
 * knockmdown.debrief.progress.Comparison
 * @typedef {object} Comparison
 * @property {number} number
 * @property {Recap} recap
 * @property {number} median_above
 * @property {number} mean_above
 * @property {number} optimal
 * @property {number} fewest_rolls
 */

/**
 * knockmdown.play.screens.DiceView
 * @typedef {object} DiceView
 * @property {string} name
 * @property {"total" | "difference" | "spinner"} kind
 * @property {number} count
 * @property {number} sides
 * @property {string[]} labels
 * @property {number[] | null} chances
 * @property {number[] | null} ways
 * @property {"percent" | "ways" | "grid"} odds_as
 */

/**
 * knockmdown.debrief.report.Entrant
 * @typedef {object} Entrant
 * @property {import("../survival/text.js").Who | null} who
 * @property {number[]} board
 * @property {number[]} nearest_optimum
 * @property {number | null} place
 * @property {number | null} roll
 * @property {number | null} left
 * @property {number} skill_place
 * @property {number} expected_rolls
 * @property {number} percent_above
 * @property {number} win_share
 */

/**
 * knockmdown.play.screens.FacilitatorView
 * @typedef {object} FacilitatorView
 * @property {DiceView} dice
 * @property {number} tokens
 * @property {boolean} placing
 * @property {number} boards
 * @property {number} cleared
 * @property {number} rolls
 * @property {number[]} hits
 * @property {number[]} recent
 * @property {number[]} faces
 * @property {number | null} pace
 * @property {Runner[]} leaders
 * @property {number} tied
 * @property {number | null} winning_roll
 * @property {[number, number][]} pack
 * @property {number[]} weights
 * @property {number[]} unplaced
 * @property {Standing[]} standings
 * @property {Record<number, number[]>} allocations
 * @property {number[]} throws
 * @property {boolean} can_undo
 */

/**
 * knockmdown.play.state.Finish
 * @typedef {object} Finish
 * @property {number} roll
 * @property {number} place
 */

/**
 * knockmdown.debrief.held.Happened
 * @typedef {object} Happened
 * @property {boolean} held
 * @property {DiceView} dice
 * @property {boolean} odds_shown
 * @property {number} tokens
 * @property {number} boards
 * @property {number[]} rolls
 * @property {number[]} average
 * @property {[number, number[]][]} long_run
 * @property {Slide[]} slides
 * @property {import("../survival/text.js").Phrase[]} questions
 * @property {import("../survival/text.js").Phrase[]} summary
 */

/**
 * knockmdown.debrief.held.HeldStory
 * @typedef {object} HeldStory
 * @property {boolean} held
 * @property {number | null} place
 * @property {number | null} left
 * @property {Try[]} tries
 */

/**
 * knockmdown.debrief.stories.LookBack
 * @typedef {object} LookBack
 * @property {string[]} labels
 * @property {Score} score
 * @property {number} fewest_rolls
 * @property {import("../survival/text.js").Phrase[]} verdict
 * @property {Try[]} tries
 * @property {number[]} needs
 * @property {import("../survival/text.js").Phrase[]} improvement
 */

/**
 * knockmdown.solver.score.Luck
 * @typedef {object} Luck
 * @property {number} roll
 * @property {number} sooner
 * @property {number} later
 */

/**
 * knockmdown.solver.score.Move
 * @typedef {object} Move
 * @property {number} source
 * @property {number} target
 * @property {number} rolls_saved
 * @property {import("../survival/text.js").Phrase | null} reason
 */

/**
 * knockmdown.solver.score.Odds
 * @typedef {object} Odds
 * @property {number} wins
 * @property {number} draws
 * @property {number} loses
 */

/**
 * knockmdown.practice.teachers.class_list.OwnSpinner
 * @typedef {object} OwnSpinner
 * @property {number[]} weights
 * @property {number[]} optimum
 */

/**
 * knockmdown.practice.screens.PracticeView
 * @typedef {object} PracticeView
 * @property {string} title
 * @property {DiceView} dice
 * @property {boolean} own_spinners
 * @property {number} tokens
 * @property {string | null} due
 * @property {boolean} overdue
 * @property {number} tries_allowed
 * @property {string} showing
 * @property {number} tries_before_optimum
 * @property {string} what_is_kept
 * @property {string[]} notices
 * @property {string} agreement
 */

/**
 * knockmdown.play.screens.ProjectorView
 * @typedef {object} ProjectorView
 * @property {DiceView} dice
 * @property {number} tokens
 * @property {boolean} placing
 * @property {number} boards
 * @property {number} cleared
 * @property {number} rolls
 * @property {number[]} hits
 * @property {number[]} recent
 * @property {number[]} faces
 * @property {number | null} pace
 * @property {Runner[]} leaders
 * @property {number} tied
 * @property {number | null} winning_roll
 * @property {[number, number][]} pack
 */

/**
 * knockmdown.play.screens.PublicView
 * @typedef {object} PublicView
 * @property {DiceView} dice
 * @property {number} tokens
 * @property {boolean} placing
 * @property {number} boards
 * @property {number} cleared
 * @property {number} rolls
 * @property {number[]} hits
 * @property {number[]} recent
 * @property {number[]} faces
 * @property {number | null} pace
 */

/**
 * knockmdown.practice.teachers.class_list.PupilRow
 * @typedef {object} PupilRow
 * @property {number} id
 * @property {string} name
 * @property {import("../people/views.js").Listed | null} listed
 * @property {boolean} started
 * @property {OwnSpinner | null} spinner
 * @property {number} tries
 * @property {TryView | null} first
 * @property {TryView | null} best
 * @property {boolean} after_optimum
 * @property {string | null} latest
 * @property {number} mark
 */

/**
 * knockmdown.practice.screens.PupilView
 * @typedef {object} PupilView
 * @property {number} id
 * @property {string} name
 * @property {DiceView} dice
 * @property {string} agreed
 * @property {number[][]} boards
 * @property {Best | null} best
 * @property {boolean} own_device
 * @property {string} pad
 */

/**
 * knockmdown.play.recap.Recap
 * @typedef {object} Recap
 * @property {string} dice
 * @property {number} tokens
 * @property {number} boards
 * @property {number} cleared
 * @property {number} rolls
 * @property {number | null} winning_roll
 * @property {number[]} weights
 * @property {string} puzzle
 */

/**
 * knockmdown.debrief.report.Report
 * @typedef {object} Report
 * @property {boolean} held
 * @property {DiceView} dice
 * @property {boolean} odds_shown
 * @property {number} tokens
 * @property {number} boards
 * @property {number[]} rolls
 * @property {number[]} average
 * @property {[number, number[]][]} long_run
 * @property {Slide[]} slides
 * @property {import("../survival/text.js").Phrase[]} questions
 * @property {import("../survival/text.js").Phrase[]} summary
 * @property {number[]} optimum
 * @property {number} fewest_rolls
 * @property {boolean} several_optima
 * @property {number | null} ghost_roll
 * @property {number[]} proportional
 * @property {number} proportional_rolls
 * @property {number | null} median_rolls
 * @property {Band[]} bands
 * @property {[number, number, number][]} piles
 * @property {number} pile_ceiling
 * @property {boolean} upset
 * @property {Runner[]} by_rolls
 * @property {Entrant[]} by_skill
 * @property {Entrant[]} by_wins
 * @property {Entrant[]} gallery
 * @property {Comparison[]} rounds
 * @property {import("../rooms/views.js").Intervention[]} interventions
 * @property {[import("../survival/text.js").Who, Record<number, number>][]} progress
 */

/**
 * knockmdown.play.screens.Runner
 * @typedef {object} Runner
 * @property {import("../survival/text.js").Who} who
 * @property {number} place
 * @property {number | null} roll
 * @property {number} left
 */

/**
 * knockmdown.solver.score.Score
 * @typedef {object} Score
 * @property {number[]} board
 * @property {number} expected_rolls
 * @property {number} place
 * @property {boolean} optimal
 * @property {number} percent_above
 * @property {number[]} nearest_optimum
 * @property {Odds} odds
 * @property {Move | null} move
 * @property {Luck | null} luck
 * @property {number | null} ghost_roll
 * @property {number} win_share
 */

/**
 * knockmdown.play.screens.SeatView
 * @typedef {object} SeatView
 * @property {number[] | null} board
 * @property {Finish | null} finish
 */

/**
 * knockmdown.debrief.slides.Slide
 * @typedef {object} Slide
 * @property {string} topic
 * @property {import("../survival/text.js").Phrase} title
 * @property {import("../survival/text.js").Phrase[]} headline
 * @property {import("../survival/text.js").Phrase[]} notes
 */

/**
 * knockmdown.play.state.Standing
 * @typedef {object} Standing
 * @property {number} seat
 * @property {number} place
 * @property {number | null} roll
 * @property {number} left
 */

/**
 * knockmdown.debrief.stories.Story
 * @typedef {object} Story
 * @property {string[]} labels
 * @property {Score} score
 * @property {number} fewest_rolls
 * @property {import("../survival/text.js").Phrase[]} verdict
 * @property {Try[]} tries
 * @property {number[]} needs
 * @property {import("../survival/text.js").Phrase[]} improvement
 * @property {number} place
 * @property {number} left
 * @property {import("../survival/text.js").Phrase[]} best_on_these_rolls
 * @property {Band[]} bands
 * @property {number} band
 * @property {number | null} in_gallery
 * @property {Record<number, number>} progress
 */

/**
 * knockmdown.debrief.progress.Try
 * @typedef {object} Try
 * @property {number} round
 * @property {number[]} board
 * @property {number | null} roll
 */

/**
 * knockmdown.practice.teachers.class_list.TryView
 * @typedef {object} TryView
 * @property {number[]} board
 * @property {number} expected_rolls
 */

/**
 * knockmdown.play.settings.Variant
 * @typedef {object} Variant
 * @property {VariantDice} dice
 */

/**
 * knockmdown.play.settings.Variant.Dice
 * @typedef {object} VariantDice
 * @property {"total" | "difference" | "spinner"} kind
 * @property {number} count
 * @property {number} sides
 * @property {number} bins
 */

export {};
