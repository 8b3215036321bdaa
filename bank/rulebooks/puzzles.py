"""The puzzles that Survival comes with. Each has an insight of its own."""

import re
from collections.abc import Sequence

from msgspec import Struct

from bank.pieces import COLOURS
from bank.rulebook import A_SET_FOR_A_DOMINO, CLASSIC, Payout, Price, Rule, Rulebook
from bank.rulebooks import files
from survival.engine.wording import Phrase, Refusal


class Puzzle(Struct, frozen=True):
    name: str
    title: Phrase
    teaches: Phrase
    # The sizes of group that suit it.
    fewest_players: int
    most_players: int
    rulebook: Rulebook
    # After the hint to pool, which fits every puzzle: a nudge, and then the trick.
    nudge: Phrase
    trick: Phrase
    # The explanation, in paragraphs.
    lesson: Sequence[Phrase]
    # One about the play, which does not fit every round, and one about work.
    questions: Sequence[Phrase] = ()


_CLASSIC = Puzzle(
    name="classic",
    title=Phrase("Classic"),
    teaches=Phrase("Those who are safe must take a risk for those who are not."),
    fewest_players=4,
    most_players=48,
    rulebook=CLASSIC,
    nudge=Phrase("Rule 1 alone can never save everyone. What is Rule 2 for?"),
    trick=Phrase(
        "Hand in three dominoes for seven chips (Rule 2). Then buy the three dominoes back "
        "(Rule 1). Each time, the group has one chip more than before."
    ),
    lesson=(
        Phrase(
            "Buying dominoes in the obvious way always leaves someone without one. The only way "
            "out is the bank’s second rule, which looks like a step backwards: three people who "
            "are already safe hand their dominoes back for chips. Those chips buy the three "
            "dominoes again, with one chip to spare. Repeated often enough, that saves everyone."
        ),
        Phrase(
            "So a group wins only if it shares what it knows, and if those who are safe "
            "take a risk "
            "for those who are not. Teams meet the same choice whenever someone has to give up "
            "budget, time or credit that is already theirs."
        ),
    ),
)

_TRUST_TWICE = Puzzle(
    name="trust-twice",
    title=Phrase("Trust twice"),
    teaches=Phrase("A first step can be worthless until someone else takes the second."),
    fewest_players=5,
    most_players=48,
    rulebook=Rulebook(
        COLOURS,
        (
            A_SET_FOR_A_DOMINO,
            Rule(Price(domino=2), Payout(crown=1)),
            Rule(Price(crown=2), Payout(choice=9)),
        ),
    ),
    nudge=Phrase("A crown saves nobody. So why would the bank sell one?"),
    trick=Phrase(
        "Four dominoes buy two crowns, and those buy nine chips. That is enough to buy the four "
        "dominoes back, with one chip left over."
    ),
    lesson=(
        Phrase(
            "One crown is worthless. Two people give up their dominoes for it, and are "
            "simply worse "
            "off until two others do the same."
        ),
        Phrase(
            "Two crowns buy nine chips, and buying the four dominoes back uses up only eight. "
            "That one spare chip is what saves the last person."
        ),
    ),
    questions=(
        Phrase("What was it like to hold a crown, and wait for someone to make the second?"),
        Phrase("Where in our work does half a change leave us worse off than none?"),
    ),
)

_SHORTCUT = Puzzle(
    name="shortcut",
    title=Phrase("The shortcut"),
    teaches=Phrase("What is easy for a few can be costly for all."),
    fewest_players=6,
    most_players=48,
    rulebook=Rulebook(COLOURS, (*CLASSIC.rules, Rule(Price(same=4), Payout(domino=1)))),
    nudge=Phrase(
        "Count the chips that a domino costs the whole group under Rule 1, and under Rule 3."
    ),
    trick=Phrase(
        "A domino uses up four chips under Rule 3, and only two under Rule 1. So keep Rule 3 for "
        "chips that have no other use. To gain one chip, hand in three dominoes (Rule 2) and buy "
        "them back (Rule 1)."
    ),
    lesson=(
        Phrase(
            "Rule 3 is tempting, because it needs nobody with another colour. But it uses up four "
            "chips, where Rule 1 uses up two."
        ),
        Phrase(
            "The group earns a chip back only when three people hand in their dominoes for Rule 2. "
            "So each needless shortcut costs eight more trades, and others have to make them."
        ),
    ),
    questions=(
        Phrase("When did we notice what the shortcut was costing, and who said so?"),
        Phrase("Which of our own shortcuts does someone else pay for?"),
    ),
)

_LOCKSMITH = Puzzle(
    name="locksmith",
    title=Phrase("The locksmith"),
    teaches=Phrase("What worked last time may earn nothing now. Best after the classic game."),
    fewest_players=4,
    most_players=48,
    rulebook=Rulebook(
        COLOURS,
        (
            A_SET_FOR_A_DOMINO,
            Rule(Price(domino=3), Payout(choice=6)),
            Rule(Price(domino=2, any=1), Payout(key=1)),
            Rule(Price(key=1, same=2), Payout(domino=3, choice=2)),
        ),
    ),
    nudge=Phrase("Work out what Rule 2 really earns. Is there another way to hand dominoes back?"),
    trick=Phrase(
        "Rule 2 earns nothing. Rule 3 and then Rule 4 turn two dominoes into three, for "
        "only one chip."
    ),
    lesson=(
        Phrase(
            "Rule 2 looks like the way out. But it pays six chips for three dominoes, and buying "
            "those back uses up all six. A group can repeat it for ever and gain nothing."
        ),
        Phrase(
            "The key is the way out. Rule 3 and then Rule 4 turn two dominoes into three and use "
            "up one chip, which is half of what Rule 1 costs."
        ),
    ),
    questions=(
        Phrase("How long did we trust Rule 2 before anyone checked the numbers?"),
        Phrase("What do we still do at work only because it once paid off?"),
    ),
)

_SEEING_RED = Puzzle(
    name="seeing-red",
    title=Phrase("Seeing red"),
    teaches=Phrase("The scarcest resource sets the pace, however much there is of the rest."),
    fewest_players=4,
    most_players=24,
    rulebook=Rulebook(
        COLOURS,
        (
            Rule(Price(red=1, blue=1, yellow=1), Payout(domino=1, red=1)),
            Rule(Price(domino=2), Payout(blue=3, yellow=3)),
            Rule(Price(red=2), Payout(choice=1)),
        ),
    ),
    nudge=Phrase("Which colours are running out, and which one never does?"),
    trick=Phrase(
        "The group needs only one red chip, and all the blue and yellow that it can get. Two "
        "dominoes buy three blue and three yellow chips (Rule 2), and those buy three dominoes."
    ),
    lesson=(
        Phrase(
            "Rule 1 always gives the red chip back, so one red chip serves the whole group. Only "
            "blue and yellow are used up, and a pile of red only looks like wealth."
        ),
        Phrase(
            "Rule 3 turns spare red into what is scarce, but not enough of it. Rule 2 does the "
            "rest: two dominoes buy the chips for three."
        ),
    ),
    questions=(
        Phrase("When did we see which chips mattered, and which did not?"),
        Phrase("What is our real bottleneck at work, and what do we pile up instead?"),
    ),
)

_SHARED_TOOL = Puzzle(
    name="shared-tool",
    title=Phrase("The shared tool"),
    teaches=Phrase("An investment pays only if it is made early, and shared."),
    fewest_players=8,
    most_players=48,
    rulebook=Rulebook(
        COLOURS,
        (
            A_SET_FOR_A_DOMINO,
            Rule(Price(domino=2), Payout(key=1)),
            Rule(Price(red=1, blue=1, yellow=1, key=1), Payout(domino=1, key=1, choice=2)),
        ),
    ),
    nudge=Phrase("What would a key be worth, if everyone could use it?"),
    trick=Phrase(
        "Buy one key while many chips are left, and pass it round. With it a domino costs one "
        "chip instead of two."
    ),
    lesson=(
        Phrase(
            "A key costs two people their dominoes, and makes each later domino only one chip "
            "cheaper. For those two alone it is never worth it."
        ),
        Phrase(
            "But the bank always gives the key back. If it is bought early and passed round, the "
            "chips last for everyone. If it is bought late, too few chips are left, and no rule "
            "turns dominoes back into chips."
        ),
    ),
    questions=(
        Phrase("What made it hard to buy the key while things were still going well?"),
        Phrase("Which tool would help all of us, but costs too much for one team alone?"),
    ),
)

PUZZLES = {
    puzzle.name: puzzle
    for puzzle in (_CLASSIC, _TRUST_TWICE, _SHORTCUT, _LOCKSMITH, _SEEING_RED, _SHARED_TOOL)
}


def of(rulebook: Rulebook) -> Puzzle | None:
    """A rulebook is known by its rules, whatever its title."""
    return next((puzzle for puzzle in PUZZLES.values() if puzzle.rulebook == rulebook), None)


def rulebook_for(chosen: object) -> Rulebook:
    """From a puzzle's name, from a rulebook as JSON, or from None for the classic game."""
    if chosen is None:
        return CLASSIC
    if not isinstance(chosen, str):
        return files.from_json(chosen).rulebook
    name = re.sub(r"[\s_-]+", "-", chosen.strip().lower()).removeprefix("the-")
    if name not in PUZZLES:
        raise Refusal(
            "There is no puzzle called “{name}”. Choose one of: {names}.",
            name=chosen[:40],
            names=", ".join(PUZZLES),
        )
    return PUZZLES[name].rulebook
