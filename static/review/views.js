// Written by `make view-types` from the structs named below. Do not edit it.

/**
 * survival.review.sponsor.screens.Brand
 * @typedef {object} Brand
 * @property {string} accent
 * @property {string} logo
 */

/**
 * survival.review.report.Chapter
 * @typedef {object} Chapter
 * @property {number} number
 * @property {string} game
 * @property {import("../survival/text.js").Phrase} title
 * @property {number} players
 * @property {number} elapsed
 * @property {import("../survival/text.js").Phrase} headline
 * @property {unknown} debrief
 * @property {Named | null} named
 * @property {import("../rooms/views.js").Standings | null} standings
 * @property {TableChapter[]} tables
 * @property {import("../survival/text.js").Phrase | null} first_place
 */

/**
 * survival.review.sponsor.report.Document
 * @typedef {object} Document
 * @property {ReportChoices} choices
 * @property {SectionView[]} offered
 * @property {string} logo
 * @property {string} facilitator_logo
 * @property {number} people
 * @property {number} bots
 * @property {number} commitments
 * @property {Idea[]} ideas
 * @property {import("../rooms/views.js").Results[]} questions
 * @property {Voices[]} voices
 * @property {string | null} still_open
 * @property {ShownFinding[]} findings
 * @property {Offer[]} offers
 * @property {Paragraph[]} recommendations
 * @property {Tables | null} tables
 */

/**
 * survival.review.sponsor.report.Idea
 * @typedef {object} Idea
 * @property {string} game
 * @property {import("../survival/text.js").Phrase} title
 * @property {import("../survival/text.js").Phrase | null} premise
 * @property {import("../survival/text.js").Phrase[]} paragraphs
 */

/**
 * survival.review.report.Named
 * @typedef {object} Named
 * @property {unknown} debrief
 * @property {import("../survival/text.js").Phrase[]} headings
 * @property {([import("../survival/text.js").Who, (number | string | number[] | null)[]])[]} results
 */

/**
 * survival.review.sponsor.findings.choosing.Offer
 * @typedef {object} Offer
 * @property {ShownFinding} finding
 * @property {boolean} proposed
 * @property {string} section
 * @property {string} figures
 */

/**
 * survival.review.sponsor.recommendations.Paragraph
 * @typedef {object} Paragraph
 * @property {Run[]} runs
 * @property {number} depth
 * @property {boolean} item
 * @property {number | null} number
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
 * survival.review.sponsor.choices.ReportChoices
 * @typedef {object} ReportChoices
 * @property {string} client
 * @property {string} led_by
 * @property {string} commentary
 * @property {string} accent
 * @property {boolean} on_projector
 * @property {string[] | null} sections
 * @property {Record<string, boolean>} kept
 * @property {string[]} order
 * @property {Record<string, Rewording>} rewordings
 */

/**
 * survival.review.sponsor.choices.Rewording
 * @typedef {object} Rewording
 * @property {string} figures
 * @property {string} headline
 * @property {string} evidence
 */

/**
 * survival.review.sponsor.recommendations.Run
 * @typedef {object} Run
 * @property {string} text
 * @property {boolean} bold
 * @property {boolean} italic
 */

/**
 * survival.review.sponsor.report.SectionView
 * @typedef {object} SectionView
 * @property {string} key
 * @property {import("../survival/text.js").Phrase} title
 * @property {import("../survival/text.js").Phrase | null} game
 */

/**
 * survival.review.sponsor.findings.shown.ShownChart
 * @typedef {object} ShownChart
 * @property {"bars" | "columns"} kind
 * @property {string} title
 * @property {string[]} categories
 * @property {ShownSeries[]} series
 * @property {"number" | "percent"} unit
 * @property {number | null} most
 */

/**
 * survival.review.sponsor.findings.shown.ShownFinding
 * @typedef {object} ShownFinding
 * @property {string} key
 * @property {string} headline
 * @property {string} evidence
 * @property {string} caution
 * @property {ShownChart} chart
 */

/**
 * survival.review.sponsor.findings.shown.ShownSeries
 * @typedef {object} ShownSeries
 * @property {string} name
 * @property {number[]} values
 */

/**
 * survival.review.report.TableChapter
 * @typedef {object} TableChapter
 * @property {import("../rooms/views.js").TableView} table
 * @property {import("../survival/text.js").Phrase} headline
 * @property {unknown} debrief
 * @property {Named | null} named
 */

/**
 * survival.review.sponsor.tables.Tables
 * @typedef {object} Tables
 * @property {string[]} headings
 * @property {string[][]} rows
 * @property {string} note
 * @property {number[]} rounds
 */

/**
 * survival.review.replay.Timeline
 * @typedef {object} Timeline
 * @property {number} first
 * @property {number[]} times
 * @property {import("../rooms/views.js").Mark[]} marks
 * @property {number} batch
 */

/**
 * survival.review.sponsor.quotes.Voices
 * @typedef {object} Voices
 * @property {import("../rooms/views.js").QuestionView} question
 * @property {number} answers
 * @property {number} typed_in
 * @property {import("../rooms/views.js").Theme[]} themes
 * @property {import("../rooms/views.js").Quote[]} quotes
 * @property {number} voters
 * @property {number} hidden
 * @property {number} pages
 * @property {import("../rooms/views.js").Quote[] | null} first_page
 */

export {};
