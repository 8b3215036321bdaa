"""When a group last got anywhere, and how fast it has traded. All times are play time."""

from msgspec import Struct
from msgspec.structs import replace

from bank.shared.state import Bank
from bank.solver.difficulties import SMALLEST_GROUP
from bank.solver.real_people import trading_at_once
from survival.engine.log import Millis
from survival.engine.timing import Timing

_FEWEST_TRADES = 4
# Seconds. Anything quicker was a program, or a banker who typed the record in afterwards.
_FASTEST_PEOPLE = 1
# A longer silence was a break that nobody paused for.
_LONGEST_THOUGHT = 600
# A group that trades within this many times the queue's pace was held up by the bank.
_HELD_UP = 1.5


class Tempo(Struct, frozen=True, gc=False):
    trades: int = 0
    traded_at: Millis = 0
    longest_wait: Millis = 0
    # The latest exchange, or since then, the latest time that more people were safe than before.
    moved_at: Millis = 0
    most_safe: int = 0
    # The most dominoes that the group has had, since when, and how often it has come back to that.
    most_dominoes: int = 0
    gained_at: Millis = 0
    laps: int = 0

    def after_exchange(self, at: Millis, had: int, has: int, safe: int = 0) -> "Tempo":
        """`had` and `has` count the group's dominoes."""
        gained = has > self.most_dominoes
        return Tempo(
            trades=self.trades + 1,
            traded_at=at,
            longest_wait=max(self.longest_wait, at - self.traded_at),
            moved_at=at,
            most_safe=safe,
            most_dominoes=max(has, self.most_dominoes),
            gained_at=at if gained else self.gained_at,
            laps=0 if gained else self.laps + (had < has == self.most_dominoes),
        )

    def after_sharing(self, at: Millis, safe: int) -> "Tempo":
        return replace(self, moved_at=at, most_safe=safe)

    def afresh(self, at: Millis, dominoes: int, safe: int = 0) -> "Tempo":
        """The facilitator has changed the position, so the group starts from there."""
        moved = self.after_sharing(at, safe)
        return replace(moved, most_dominoes=dominoes, gained_at=at, laps=0)


def timing(bank: Bank, tempo: Tempo, lasted: Millis, wasted: int = 0) -> Timing | None:
    """None if the round says nothing about how fast people trade."""
    useful, real_chips = tempo.trades - wasted, bool(bank.settings.real_chips)
    if useful < _FEWEST_TRADES or bank.headcount < SMALLEST_GROUP or not bank.exact:
        return None
    pace = (tempo.traded_at - tempo.longest_wait) / (useful - 1) / 1000
    too_quick = pace * trading_at_once(bank.headcount, real_chips) < _FASTEST_PEOPLE
    if too_quick or pace < _HELD_UP * bank.settings.queue_seconds:
        return None
    won = bank.pool.domino >= bank.headcount
    was_thinking = not won and (bank.winnable if bank.has_formula else True)
    waited = max(tempo.longest_wait, lasted - tempo.traded_at if was_thinking else 0)
    thinking = min(waited / 1000, _LONGEST_THOUGHT)
    return Timing(real_chips, bank.rulebook, bank.headcount, pace, thinking, won)
