"""Checks on the numbers that people and outside programs hand to the solver."""

from numbers import Integral

import numpy as np

from bank.pieces import Chips
from survival.rooms.wording import Refusal


def as_count(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 0:
        raise Refusal("A count must be a whole number, 0 or more, not {value}.", value=repr(value))
    return int(value)


def as_players(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise Refusal(
            "The number of players must be a whole number, 1 or more, not {value}.",
            value=repr(value),
        )
    return int(value)


def as_chips(value: object) -> Chips:
    counts = value.tolist() if isinstance(value, np.ndarray) else value
    if not isinstance(counts, list | tuple) or len(counts) != 3:
        raise Refusal("Give three counts of chips, for red, blue and yellow, such as 92, 3, 1.")
    red, blue, yellow = map(as_count, counts)
    return red, blue, yellow
