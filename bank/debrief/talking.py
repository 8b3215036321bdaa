"""The debrief in words: turning points, questions for the group, and each player's own story."""

from msgspec import Struct

from bank import events
from bank.debrief.network import Network
from bank.debrief.reading import Reading
from bank.state import Bank
from survival.rooms.log import Event, Millis
from survival.rooms.wording import Phrase, Who

MOST_QUESTIONS = 5
NOTABLE_STALL: Millis = 20_000


class Point(Struct):
    seq: int
    elapsed: Millis
    kind: str
    label: Phrase
    # Only ever praise: a point that went badly names nobody.
    praise: Phrase | None = None


class Story(Struct):
    survived: bool
    lines: list[Phrase]


def turning_points(reading: Reading, bank: Bank, end: tuple[int, Millis]) -> list[Point]:
    points, fatal = [], {dead_end.seq for dead_end in reading.dead_ends}
    for kind, first in reading.firsts.items():
        # Beside the dead end that it caused, praise would be blame.
        names = [] if first.seq in fatal else [Who(seat) for seat in first.seats]
        label, praise = {
            "gift": (Phrase("The first gift"), Phrase("From {names}.", names=names)),
            "joint": (Phrase("The first joint exchange"), Phrase("By {names}.", names=names)),
            "rule2": (
                Phrase("The first Rule 2"),
                Phrase("Their only domino went back to the bank: {names}.", names=names),
            ),
        }[kind]
        points.append(Point(first.seq, first.elapsed, kind, label, praise if names else None))
    if reading.stall and reading.stall[0] >= 1000:
        length, since = reading.stall
        label = Phrase("The longest stall: {time} without a trade", time=_clock(length))
        points.append(Point(since.seq, since.elapsed, "stall", label))
    label = Phrase("A dead end: from here, not everyone could survive")
    points += [Point(at.seq, at.elapsed, "dead_end", label) for at in reading.dead_ends]
    if (spare := hoarded(bank)) and bank.safe < bank.headcount:
        label = Phrase("Spare dominoes that saved nobody: {count}", count=spare)
        points.append(Point(*end, "hoarded", label))
    return sorted(points, key=lambda point: point.seq)


def intervention(event: Event) -> Phrase | None:
    match event:
        case events.Hinted():
            return Phrase("The facilitator gave a hint.")
        case events.Rewound():
            return Phrase("The facilitator rewound the game to before the dead end.")
        case events.Dealt(why="rescue" | "grant"):
            return Phrase("The facilitator added chips.")
        case events.Exchanged(passed_on=True):
            return Phrase("A player’s pieces were passed on.")
        case events.CountsShown(shown=True):
            return Phrase("The pooled colour counts were shown.")
    return None


def questions(reading: Reading, bank: Bank, network: Network) -> list[Phrase]:
    won, stall = bank.safe == bank.headcount, reading.stall[0] if reading.stall else 0
    candidates = [
        (bank.rule2_uses, Phrase("What did it take to give up a domino, and your safety with it?")),
        (
            not bank.rule2_uses,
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
            network.left_out,
            Phrase("Some of us traded with nobody. How would we have noticed during the round?"),
        ),
        (network.hubs, Phrase("A few people linked many others. Did we choose them, and how?")),
        (
            stall >= NOTABLE_STALL,
            Phrase(
                "Nothing moved for {time}. What was going on, and what ended it?",
                time=_clock(stall),
            ),
        ),
        (won, Phrase("When did “my domino” turn into “our dominoes”?")),
        (not won, Phrase("What is the one thing that we will do differently in the next round?")),
    ]
    asked = [question for applies, question in candidates if applies][: MOST_QUESTIONS - 1]
    return [*asked, Phrase("Where in our work must someone give up safety for all to succeed?")]


def story(reading: Reading, bank: Bank, seat: int, partners: int) -> Story:
    deeds, player = reading.deeds[seat], bank.players[seat]
    lines = [
        Phrase(
            "Your trades: {trades}. People you traded with: {partners}.",
            trades=deeds.trades,
            partners=partners,
        )
        if deeds.trades
        else Phrase("No trade included you this time. What would have brought you in?")
    ]
    if deeds.safe_at is not None:
        lines.append(Phrase("You first held a domino after {time}.", time=_clock(deeds.safe_at)))
    if "gift" in reading.firsts and seat in reading.firsts["gift"].seats:
        lines.append(Phrase("You made the round’s first gift."))
    elif deeds.gifts:
        lines.append(Phrase("You gave pieces away and asked for nothing back."))
    if "joint" in reading.firsts and seat in reading.firsts["joint"].seats:
        lines.append(Phrase("You were in the round’s first joint exchange."))
    if deeds.sacrifices:
        lines.append(Phrase("You gave up your only domino for Rule 2, so that others could live."))
    if player.hand.domino > 1 and bank.safe < bank.headcount:
        lines.append(Phrase("You ended with a spare domino. It could have saved someone."))
    return Story(player.safe, lines)


def hoarded(bank: Bank) -> int:
    return bank.pool.domino - bank.safe


def _clock(length: Millis) -> str:
    return f"{length // 60_000}:{length // 1000 % 60:02}"
