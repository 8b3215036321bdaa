"""The round as a short film: how the group stood as time went by, and where the film stops.

It tells only what the group did itself. No hint and nothing of the best play is in it, so it can
be shown before a second try.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from bank.debrief import scores
from bank.debrief.account import Account, Frame, clock
from bank.debrief.turning_points import Point
from survival.engine.log import Millis
from survival.engine.wording import Phrase

# The play time is cut into this many stretches, and each keeps its last frame.
STRETCHES = 60
MOST_STOPS = 4
# The share of a round from which its longest gap is worth a stop.
LONG_STALL = 0.25
# Most important first.
_STOPS_AT = (
    *("rule2", "crossing", "dead_end", "joint", "gift"),
    *("rule2 undone", "crossing undone", "joint undone", "gift undone", "stall"),
)


class Stop(Struct):
    # Its place among the film's frames.
    frame: int
    point: Point


class Film(Struct):
    # Play time, players, those who are safe, those who have stepped out, and dominoes.
    frames: list[tuple[Millis, int, int, int, int]]
    stops: list[Stop]
    duration: Millis
    # The time limit as it stood at the end.
    limit: Millis | None
    # After a banker's record, which does not say who held the dominoes.
    only_dominoes: bool
    # None until they have been counted.
    survivors: int | None
    ending: Phrase


def headline(account: Account) -> Phrase:
    return Phrase("This is what happened in {time} of play.", time=clock(account.duration))


def of(account: Account, points: Sequence[Point], limit: Millis | None) -> Film:
    frames, stops = _in_order(account), _stops(account, points)
    last_in_stretch = {
        frame.elapsed * STRETCHES // max(1, account.duration): seq for seq, frame in frames.items()
    }
    # With the frame before it, a stop shows its own change and no other.
    seqs = list(frames)
    before_stops = (seqs[max(0, seqs.index(seq) - 1)] for seq in stops)
    wanted = {seqs[0], *last_in_stretch.values(), *stops, *before_stops}
    kept = [seq for seq in seqs if seq in wanted]
    bank = account.bank
    ending = scores.NOT_COUNTED
    if bank.survivors is not None:
        ending = scores.survived(bank.survivors, bank.headcount)
    return Film(
        frames=[astuple(frames[seq]) for seq in kept],
        stops=[Stop(place, stops[seq]) for place, seq in enumerate(kept) if seq in stops],
        duration=account.duration,
        limit=limit,
        only_dominoes=account.from_a_record,
        survivors=bank.survivors,
        ending=Phrase("Everyone was safe.") if account.won else ending,
    )


def _in_order(account: Account) -> dict[int, Frame]:
    """A banker's entry that arrived late can be dated before the one that it follows."""
    frames, reached = {}, 0
    for seq, frame in account.frames.items():
        reached = min(max(reached, frame.elapsed), account.duration)
        frames[seq] = replace(frame, elapsed=reached)
    return frames


def _stops(account: Account, points: Sequence[Point]) -> dict[int, Point]:
    """By seq. A kind has one stop at most, which is its latest, and so has a change."""
    latest = {point.kind: point for point in points}
    if account.stall and account.stall.length < LONG_STALL * account.duration:
        latest.pop("stall", None)
    stops: dict[int, Point] = {}
    for kind in _STOPS_AT:
        if kind in latest and len(stops) < MOST_STOPS:
            stops.setdefault(latest[kind].seq, latest[kind])
    return stops
