"""How long people take: so long for each exchange, and so long to find the trick.

The one account that we have is of 21 players and a mobbed banker, of whom 4 and then 7 survived a
round of one minute. That is 9 to 15 seconds an exchange. The other figures here are assumptions.
"""

from collections.abc import Hashable, Sequence
from math import sqrt
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from survival.engine.timing import Experience, Rounds, Timing


class Range(NamedTuple):
    least: float
    most: float


AT_A_BANKER = Range(9, 15)
ON_PHONES = Range(10, 25)
THINKING = Range(120, 300)
# Paces on phones are for a group of up to this size. In a larger one, several trade at once.
SMALL_GROUP = 12
# How far the next group may lie outside what one earlier group did. More groups narrow it.
MARGIN = 0.5
_Seconds = Annotated[float, Meta(ge=0, le=1_000_000)]


class Budget(Struct, frozen=True, forbid_unknown_fields=True):
    """What a slow group needs, to which a deal can be fitted. `pace` is a small group's."""

    pace: _Seconds
    thinking: _Seconds


class Estimate(Struct, frozen=True):
    """In seconds, for a group that finds the trick."""

    least: int
    most: int
    # What it rests on: earlier groups, how many of those won, and this room's last round.
    groups: int
    winners: int
    this_room: bool
    # This room has won under these rules.
    knows_the_trick: bool
    budget: Budget


class People(Struct, frozen=True):
    """What to expect of a group of any size. `pace` is a small group's."""

    real_chips: bool
    pace: Range
    thinking: Range
    groups: int = 0
    winners: int = 0
    this_room: bool = False
    knows_the_trick: bool = False

    def at_a_pace_of(self, seconds: float, players: int) -> "People":
        """For a facilitator who knows the pace of this many players."""
        pace = seconds * trading_at_once(players, self.real_chips)
        return replace(self, pace=Range(pace, pace))

    def estimate(self, exchanges: int, players: int, queue_seconds: int = 0) -> Estimate:
        at_once = trading_at_once(players, self.real_chips)
        least, most = (
            round(exchanges * max(pace / at_once, queue_seconds) + thinking)
            for pace, thinking in zip(self.pace, self.thinking, strict=True)
        )
        budget = Budget(round(self.pace.most, 3), round(self.thinking.most))
        return Estimate(
            least, most, self.groups, self.winners, self.this_room, self.knows_the_trick, budget
        )


def trading_at_once(players: int, real_chips: bool) -> float:
    """How many times as fast as a small group. One banker serves any crowd at the same pace."""
    return 1 if real_chips else sqrt(max(1, players / SMALL_GROUP))


def expected(known: Experience, puzzle: Hashable, real_chips: bool) -> People:
    """From this room's last round, and from each earlier group at the same try or its last."""

    def played_alike(rounds: Rounds) -> Rounds:
        return [tables for tables in rounds if tables[0].real_chips == real_chips]

    def solved(tables: Sequence[Timing]) -> bool:
        return all(table.won and table.puzzle == puzzle for table in tables)

    ours = played_alike(known.this_room)
    theirs = [
        rounds[min(len(ours), len(rounds) - 1)]
        for rounds in map(played_alike, known.earlier_groups)
        if rounds
    ]
    knows = any(map(solved, known.this_room))
    samples = [*theirs, *ours[-1:]]
    pace, thinking = AT_A_BANKER if real_chips else ON_PHONES, THINKING
    if tables := [table for sample in samples for table in sample]:
        margin = 1 + MARGIN / len(samples)
        paces = [table.pace * trading_at_once(table.players, real_chips) for table in tables]
        pace = Range(min(paces) / margin, max(paces) * margin)
        waits = [_thinking(table, puzzle, margin) for table in tables]
        thinking = Range(min(wait.least for wait in waits), max(wait.most for wait in waits))
    if knows:
        thinking = Range(0, THINKING.least)
    winners = sum(map(solved, theirs))
    return People(real_chips, pace, thinking, len(theirs), winners, bool(ours), knows)


def _thinking(table: Timing, puzzle: Hashable, margin: float) -> Range:
    """A group that never found the trick says only that it can take longer than they had."""
    if table.puzzle != puzzle:
        return THINKING
    if table.won:
        return Range(table.thinking / margin, table.thinking * margin)
    return Range(THINKING.least, max(THINKING.most, table.thinking))
