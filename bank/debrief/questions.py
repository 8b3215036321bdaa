"""What to talk about after a round. Only questions that fit it are asked."""

from bank.debrief import findings
from bank.debrief.account import Account, clock
from bank.debrief.network import Network
from bank.debrief.trust.sentences import ABOUT_PROMISES
from bank.rulebooks import puzzles
from bank.solver import RULE2_DOMINOES, advice
from bank.solver.advice import Position
from survival.engine.log import Millis
from survival.engine.wording import Phrase

MOST_QUESTIONS = 5
NOTABLE_STALL: Millis = 20_000
ANY_SACRIFICE = Phrase("Did anyone give up a domino? What did it take, or what stopped you?")
_NEXT_TIME = Phrase("What is the one thing that we will do differently in the next round?")
_AT_WORK = Phrase("Where in our work must someone give up safety for all to succeed?")
_WHO_HOLDS_WHAT = Phrase("Where in our work would it help to know what everyone holds?")


def questions(account: Account, network: Network | None) -> list[Phrase]:
    if account.deserted:
        return [_NEXT_TIME]
    won, lasting = account.won, account.lasting_dead_end
    stall = account.stall.length if account.stall and account.exact else 0
    could_have = any(dominoes >= RULE2_DOMINOES for _, dominoes, _ in account.curve)
    time = clock(stall)
    candidates = [
        (
            account.first("rule2"),
            Phrase("What did it take to give up a domino, and your safety with it?"),
        ),
        (
            findings.never_used_rule2(account) and could_have and not won,
            Phrase("Nobody used Rule 2. What would have had to be true for you to try it?"),
        ),
        (
            any(dead_end.cause == "trade" for dead_end in account.dead_ends),
            Phrase("One moment put the goal out of reach. Who knew enough to see it coming?"),
        ),
        (
            lasting and lasting.cause == "departure",
            Phrase("The goal left with one of us. Where does our work depend on one person?"),
        ),
        (account.promises, ABOUT_PROMISES),
        (
            account.hoarded,
            Phrase("Some dominoes saved nobody. What kept them from those who needed them?"),
        ),
        (
            network and network.left_out,
            Phrase("Some of us traded with nobody. What would have brought them in?"),
        ),
        (
            network and network.hubs,
            Phrase("A few people linked many others. Did we choose them, and how?"),
        ),
        (
            stall >= NOTABLE_STALL,
            Phrase("Nobody came to the bank for {time}. What was going on?", time=time)
            if account.from_a_record
            else Phrase(
                "Nothing moved for {time}. What was going on, and what ended it?", time=time
            ),
        ),
        (
            account.spared and account.deal.outlook.winnable,
            Phrase("What would it have taken to save everyone with the deal as dealt?"),
        ),
        (won and not account.spared, Phrase("When did “my domino” turn into “our dominoes”?")),
        (not won, _NEXT_TIME),
    ]
    asked = [question for applies, question in candidates if applies]
    last = _closing_questions(account)
    return [*asked[: MOST_QUESTIONS - len(last)], *last]


def printed_questions(start: Position) -> list[Phrase]:
    """For a kit, which is printed before anyone knows how the round will go."""
    puzzle, winnable = puzzles.of(start.rulebook), advice.outlook(start).winnable
    sacrifice = winnable and advice.ceiling(start).survivors < start.players
    closing = [_AT_WORK] if sacrifice else [_WHO_HOLDS_WHAT]
    return [
        Phrase("What was your own goal in the first minute? When did it change?"),
        Phrase("Who found out what the whole group held, and how?"),
        *([ANY_SACRIFICE] if sacrifice else []),
        _NEXT_TIME,
        *(puzzle.questions if puzzle and puzzle.questions and winnable else closing),
    ]


def _closing_questions(account: Account) -> list[Phrase]:
    """They take a puzzle's trick for granted only if it would have saved this group."""
    deal, puzzle = account.deal, puzzles.of(account.bank.rulebook)
    winnable = deal.outlook.winnable
    if puzzle and puzzle.questions and winnable:
        about_the_play, about_work = puzzle.questions
        return [about_the_play, about_work] if _met(puzzle, account) else [about_work]
    if not account.spared and (account.bank.has_formula or (winnable and deal.needs_sacrifice)):
        return [_AT_WORK]
    return [_WHO_HOLDS_WHAT]


def _met(puzzle: puzzles.Puzzle, account: Account) -> bool:
    """Whether the group did what the puzzle's question about the play takes for granted."""
    made = account.graded
    in_time = [each for each in made if each.grade == "best" and not each.undone]
    return {
        "trust-twice": any(each.gets.crown for each in made),
        "shortcut": any(each.rule == 3 and each.is_mistake for each in made),
        "locksmith": any(each.rule == 2 for each in made),
        "seeing-red": account.won or any(each.rule > 1 for each in made),
        # A key costs two dominoes.
        "shared-tool": sum(each.gets.domino for each in in_time) >= 2,
    }[puzzle.name]
