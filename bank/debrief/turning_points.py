"""The moments that shaped a round, and the few of them that fit on a slide."""

from collections.abc import Sequence

from msgspec import Struct

from bank import events
from bank.debrief.reading import Reading, undone_entries
from bank.debrief.talking import clock, hoarded
from bank.play.state import Bank
from bank.sentences import hint_in_short
from survival.rooms import events as room_events
from survival.rooms.history import History, Intervention
from survival.rooms.log import Event
from survival.rooms.wording import Phrase, Plural, Who

ON_A_SLIDE = 7
# Most important first. Any other intervention comes after all of these.
_IMPORTANCE: tuple[str | type[Event], ...] = (
    *("won", "crossing", "rule2", events.Rewound, "dead_end", events.Dealt, "hoarded", "joint"),
    *(room_events.Left, "gift", events.Hinted, "stall"),
)


class Point(Struct):
    seq: int
    elapsed: int
    kind: str
    label: Phrase
    # Only ever praise: a point that went badly names nobody.
    praise: Phrase | None = None


def in_play(history: History, reading: Reading) -> list[Point]:
    bank: Bank = history.round.state
    end = history.round.last_seq or history.entries[-1].seq, history.round.clock.spent
    points = _firsts(reading, bank)
    if reading.stall and reading.stall[0] >= 1000:
        length, since = reading.stall
        label = Phrase(
            "Nobody traded for {time}, the longest gap of the round.", time=clock(length)
        )
        if bank.real_chips:
            label = Phrase(
                "Nobody came to the bank for {time}, the longest gap of the round.",
                time=clock(length),
            )
        points.append(Point(since.seq, since.elapsed, "stall", label))
    label = Phrase("A dead end: from here, not everyone could survive.")
    points += [Point(at.seq, at.elapsed, "dead_end", label) for at in reading.dead_ends]
    if bank.safe == bank.headcount > 0:
        points.append(Point(*end, "won", Phrase("Everyone was safe.")))
    elif spare := hoarded(bank):
        label = Plural(
            "{count} spare domino saved nobody.",
            "{count} spare dominoes saved nobody.",
            count=spare,
        )
        points.append(Point(*end, "hoarded", label))
    return sorted(points, key=lambda point: point.seq)


def intervention(started: room_events.RoundStarted, event: Event) -> Phrase | None:
    match event:
        case events.Hinted(level):
            return Phrase("The facilitator gave a hint: {hint}", hint=hint_in_short(level, started))
        case events.Rewound():
            return Phrase("The facilitator rewound the game to before the dead end.")
        case events.Corrected(why="recount"):
            return Phrase("The counts were corrected.")
        case events.Corrected(why="people"):
            return Phrase("The number of players changed.")
        case events.Dealt(why="rescue" | "grant") | events.Corrected():
            return Phrase("The facilitator added chips.")
        case events.Exchanged(passed_on=True):
            return Phrase("A player’s pieces were passed on.")
        case events.CountsShown(shown=True):
            return Phrase("Everyone was shown how many chips of each colour the group held.")
    return None


def that_stood(history: History, interventions: Sequence[Intervention]) -> list[Intervention]:
    """Without the corrections to a record that were undone again."""
    undone = undone_entries(history)
    return [step for step in interventions if step.seq not in undone]


def most_important(
    history: History, points: Sequence[Point], interventions: Sequence[Intervention]
) -> list[Point]:
    """Each kind gets one place before any gets a second, and the latest of a kind goes first."""
    happened = {entry.seq: type(entry.event) for entry in history.entries}
    by_kind: dict[object, list[Point]] = {}
    for point in points:
        by_kind.setdefault(point.kind, []).append(point)
    for step in interventions:
        point = Point(step.seq, step.elapsed, "intervention", step.label)
        by_kind.setdefault(happened[step.seq], []).append(point)
    ranked = [
        ((kind not in _IMPORTANCE, turn, [*_IMPORTANCE, kind].index(kind)), point)
        for kind, alike in by_kind.items()
        for turn, point in enumerate(reversed(alike))
    ]
    chosen = [point for _, point in sorted(ranked, key=lambda pair: pair[0])[:ON_A_SLIDE]]
    return sorted(chosen, key=lambda point: point.seq)


def _firsts(reading: Reading, bank: Bank) -> list[Point]:
    points, mistakes = [], {graded.seq for graded in reading.graded if graded.is_mistake}
    for kind, first in reading.firsts.items():
        # Another slide grades that moment, so here a name would be blame.
        names = [] if first.seq in mistakes else [Who(seat) for seat in first.seats]
        thanks = Phrase("That was thanks to {names}.", names=names)
        label, praise = {
            "gift": (
                Phrase("The first gift was made."),
                Phrase("It came from {names}.", names=names),
            ),
            "joint": (Phrase("People first went to the bank together."), thanks),
            "crossing": (Phrase("The first piece crossed between tables."), thanks),
            "rule2": (
                Phrase("The first dominoes were handed back to the bank."),
                Plural(
                    "{names} gave up their only domino.",
                    "{names} each gave up their only domino.",
                    count=len(names),
                    names=names,
                ),
            ),
        }[kind]
        points.append(Point(first.seq, first.elapsed, kind, label, praise if names else None))
    return points
