"""Each sentence in which Survival asserts something about a round, and when it is true.

A condition takes `f`, the `Facts` of the round, and `s`, the values in the sentence.
"""

from bank.rulebooks.puzzles import PUZZLES
from tests.bank.debrief.conditions.bank_trades import BANK, RECORD
from tests.bank.debrief.conditions.changes import CHANGES
from tests.bank.debrief.conditions.film import FILM
from tests.bank.debrief.conditions.outcome import DEAL, OUTCOME, UNPROVEN
from tests.bank.debrief.conditions.people import PEOPLE, SILOS
from tests.bank.debrief.conditions.questions import QUESTIONS
from tests.bank.debrief.conditions.rounds import ROUNDS
from tests.bank.debrief.conditions.trust import TRUST
from tests.bank.debrief.conditions.turning_points import DEAD_ENDS
from tests.random_rooms.claims import Claims

# These are about the rules or about work, whatever happened in the round.
NEUTRAL = [
    "What is the one thing that we will do differently in the next round?",
    "Where in our work would it help to know what everyone holds?",
    "Dominoes with the best play that the computer found",
    "The puzzle was “{title}”.",
    "Own rules",
    "A seat moved to a new phone.",
    "The group gains each time that it makes {uses}. It gets back all that it paid, and {gain} as "
    "well.",
    *(words for p in PUZZLES.values() for words in (p.title, *p.lesson)),
]


def starting(*beginnings):
    found = [text for text in _ALL if text.startswith(beginnings)]
    assert len(found) >= len(beginnings), beginnings
    return found


_ALL = OUTCOME | DEAL | CHANGES | DEAD_ENDS | BANK | RECORD | PEOPLE | SILOS | ROUNDS | QUESTIONS
_ALL |= FILM | UNPROVEN | TRUST
_WON = starting("Everyone survived.", "When did “my domino”")
CONTRADICTIONS = [
    (_WON, starting("With this deal, not", "{count} bank trade made it imp", "These chips were")),
    (_WON, starting("Everyone had left before the", "Nobody survived", "The group reached a dead")),
    (
        starting("The group never used", "Nobody used", "Nobody handed a domino back to the bank."),
        starting(
            "The first dominoes", "Dominoes were handed", "What did it take", "Some dominoes w"
        ),
    ),
    (starting("No piece "), starting("People first traded", "{count} trade crossed")),
    (
        starting("With this deal, not", "With the deal as dealt, to a group of {players}, not"),
        starting("Perfect play", "The shortest way", "With the deal as dealt, there was"),
    ),
    (
        starting("Perfect play", "With this deal, not", "The most who can"),
        starting("{count} person joined", "The facilitator added {count}", "The counts had to"),
    ),
    (
        starting("No bank trade was wasted", "Every bank trade was"),
        starting("Detours made", "A dead end: from", "A rewind undid"),
    ),
    (starting("Nobody bought", "Nobody traded at"), starting("The group traded", "A rewind undid")),
    (starting("The group traded at the bank"), starting("The counts had to", "Some bank trades")),
]


def about_rounds():
    return Claims(_ALL, neutral=NEUTRAL, contradictions=CONTRADICTIONS)
