"""How long real groups took, from which a game forecasts the next round."""

from collections.abc import Hashable, Sequence

from msgspec import Struct


class Timing(Struct, frozen=True):
    """One table's round, in seconds of play."""

    real_chips: bool
    # Having solved one puzzle says nothing about solving another.
    puzzle: Hashable
    players: int
    # For each move, while the group was making them.
    pace: float
    # The longest that it went without one.
    thinking: float
    won: bool


# One group's rounds, oldest first, each with the timings of its tables.
Rounds = Sequence[Sequence[Timing]]


class Experience(Struct, frozen=True):
    """All that a facilitator's rooms say about one game."""

    this_room: Rounds = ()
    earlier_groups: Sequence[Rounds] = ()
