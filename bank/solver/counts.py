"""Checks on the numbers that people and outside programs hand to the solver."""

from collections.abc import Sequence
from numbers import Integral

import numpy as np

from bank.pieces import COLOURS, Chips, Colour
from bank.words import PIECE_NAMES
from survival.engine.wording import Refusal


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


def as_chips(value: object, colours: Sequence[Colour] = COLOURS) -> Chips:
    counts = value.tolist() if isinstance(value, np.ndarray) else value
    if isinstance(counts, list | tuple) and len(counts) == len(colours):
        return tuple(map(as_count, counts))
    if len(colours) == len(COLOURS):
        raise Refusal("Give three counts of chips, for red, blue and yellow, such as 92, 3, 1.")
    names = [PIECE_NAMES[colour] for colour in colours]
    raise Refusal("Give a count for each of these, in this order: {names}.", names=names)


def check_two_each(chips: Chips, players: int, colours: Sequence[Colour] = COLOURS) -> None:
    if refusal := miscount(as_chips(chips, colours), players):
        raise refusal


def miscount(chips: Chips, players: int) -> Refusal | None:
    if sum(chips) == 2 * players:
        return None
    return Refusal(
        "The counts add up to {dealt}, but two chips for each player make {needed}.",
        dealt=sum(chips),
        needed=2 * players,
    )
