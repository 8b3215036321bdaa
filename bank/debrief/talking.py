"""The debrief in words: what was left undone, questions, and each player's own story."""

from msgspec import Struct

from bank import solver
from bank.debrief.network import Network
from bank.debrief.reading import Reading
from bank.play import real_chips
from bank.play.recap import recap
from bank.play.state import Bank
from bank.rulebooks import puzzles
from bank.solver import advice
from bank.solver.advice import Position
from survival.rooms.log import Millis
from survival.rooms.wording import Phrase, Plural

MOST_QUESTIONS = 5
NOTABLE_STALL: Millis = 20_000
_NEXT_TIME = Phrase("What is the one thing that we will do differently in the next round?")
_AT_WORK = Phrase("Where in our work must someone give up safety for all to succeed?")
_WHO_HOLDS_WHAT = Phrase("Where in our work would it help to know what everyone holds?")


class Story(Struct):
    survived: bool
    lines: list[Phrase]


def left_undone(reading: Reading, bank: Bank) -> Phrase | None:
    """Why not everyone survived. Every exchange can be a best move, and the round still be lost."""
    outlook = bank.outlook
    unknown = real_chips.is_incomplete(bank) or (bank.survivors is None and outlook.left == 0)
    if bank.safe == bank.headcount or unknown:
        return None
    if outlook.winnable is None:
        return Phrase("The computer could not work out whether everyone could still have survived.")
    if not outlook.proven:
        return Phrase("Everyone could still have survived when the round ended.")
    left = outlook.left
    if left is None and advice.sells_no_domino(bank.position):
        return advice.why(bank.position)
    if left is None and any(at.seq not in reading.undone for at in reading.dead_ends):
        return Phrase("The group reached a dead end, from which not everyone could survive.")
    if left is None:
        return Phrase("These chips were not enough for everyone to survive.")
    if left == 0:
        return Phrase("There were enough dominoes for everyone, but they were not handed round.")
    if bank.has_formula and not bank.rule2_uses and solver.rule2_uses(bank.pool, bank.headcount):
        return Plural(
            "The group never used Rule 2, and without it not everyone can survive. "
            "{count} more bank trade would have saved everyone.",
            "The group never used Rule 2, and without it not everyone can survive. "
            "{count} more bank trades would have saved everyone.",
            count=left,
        )
    return Plural(
        "When the round ended, {count} more bank trade could still have saved everyone.",
        "When the round ended, {count} more bank trades could still have saved everyone.",
        count=left,
    )


def questions(reading: Reading, bank: Bank, network: Network | None) -> list[Phrase]:
    won, stall = bank.safe == bank.headcount, reading.stall[0] if reading.stall else 0
    classic, time = bank.has_formula, clock(stall)
    candidates = [
        (bank.rule2_uses, Phrase("What did it take to give up a domino, and your safety with it?")),
        (
            classic and not (bank.rule2_uses or won or real_chips.is_incomplete(bank)),
            Phrase("Nobody used Rule 2. What would have had to be true for you to try it?"),
        ),
        (
            reading.dead_ends,
            Phrase("One moment put the goal out of reach. Who knew enough to see it coming?"),
        ),
        (
            hoarded(bank) and not won,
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
            if bank.real_chips
            else Phrase(
                "Nothing moved for {time}. What was going on, and what ended it?", time=time
            ),
        ),
        (won, Phrase("When did “my domino” turn into “our dominoes”?")),
        (not won, _NEXT_TIME),
    ]
    asked = [question for applies, question in candidates if applies]
    last = _closing_questions(bank)
    return [*asked[: MOST_QUESTIONS - len(last)], *last]


def printed_questions(start: Position) -> list[Phrase]:
    """For a kit, which is printed before anyone knows how the round will go."""
    puzzle, winnable = puzzles.of(start.rulebook), advice.outlook(start).winnable
    sacrifice = winnable and advice.ceiling(start).survivors < start.players
    closing = [_AT_WORK] if sacrifice else [_WHO_HOLDS_WHAT]
    return [
        Phrase("What was your own goal in the first minute? When did it change?"),
        Phrase("Who found out what the whole group held, and how?"),
        *(
            [Phrase("Did anyone give up a domino? What did it take, or what stopped you?")]
            if sacrifice
            else []
        ),
        _NEXT_TIME,
        *(puzzle.questions if puzzle and puzzle.questions and winnable else closing),
    ]


def _closing_questions(bank: Bank) -> list[Phrase]:
    """They take a puzzle's trick for granted only if it would have saved this group."""
    puzzle, figures = puzzles.of(bank.rulebook), recap(bank)
    winnable = figures.fewest_exchanges is not None
    if puzzle and puzzle.questions and winnable:
        return list(puzzle.questions)
    if bank.has_formula or (winnable and figures.rule1_ceiling < figures.players):
        return [_AT_WORK]
    return [_WHO_HOLDS_WHAT]


def story(reading: Reading, bank: Bank, seat: int, partners: int) -> Story:
    deeds, player = reading.deeds[seat], bank.players[seat]
    lines = []
    if deeds.trades:
        lines.append(
            Plural(
                "You took part in {count} trade.",
                "You took part in {count} trades.",
                count=deeds.trades,
            )
        )
    if partners:
        lines.append(
            Plural(
                "You traded with {count} person.", "You traded with {count} people.", count=partners
            )
        )
    if deeds.arranged:
        lines.append(
            Plural(
                "You arranged {count} trade for others.",
                "You arranged {count} trades for others.",
                count=deeds.arranged,
            )
        )
    if any(offer.involves(seat) for offer in bank.queue):
        lines.append(Phrase("Your bank trade was still in the queue when the round ended."))
    if not lines and player.traded:
        lines.append(Phrase("Your trades were undone when the game was rewound."))
    if not lines:
        lines.append(Phrase("No trade included you this time."))
    if deeds.safe_at is not None:
        lines.append(Phrase("You first held a domino after {time}.", time=clock(deeds.safe_at)))
    if "gift" in reading.firsts and seat in reading.firsts["gift"].seats:
        lines.append(Phrase("You made the round’s first gift."))
    elif deeds.gifts:
        lines.append(Phrase("You gave pieces away and asked for nothing back."))
    if "joint" in reading.firsts and seat in reading.firsts["joint"].seats:
        lines.append(Phrase("You were among the first to go to the bank together."))
    if deeds.sacrifices and not bank.has_formula:
        lines.append(Phrase("You gave your only domino back to the bank."))
    elif deeds.sacrifices:
        lines.append(Phrase("You gave up your only domino for Rule 2, so that others could live."))
    elif deeds.handovers:
        lines.append(Phrase("You handed your only domino to someone else."))
    if player.hand.domino > 1 and bank.safe < bank.headcount:
        lines.append(Phrase("You ended with a spare domino. It could have saved someone."))
    return Story(player.safe, lines)


def hoarded(bank: Bank) -> int:
    return 0 if bank.survivors is None else max(0, bank.pool.domino - bank.safe)


def clock(length: Millis) -> str:
    return f"{length // 60_000}:{length // 1000 % 60:02}"
