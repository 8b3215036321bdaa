"""Who gets which chips."""

import random
import re
from collections.abc import Sequence
from itertools import combinations_with_replacement

from bank.pieces import COLOURS, Chips, Colour, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.solver import advice, exchanges_left
from bank.solver.advice import Position
from bank.solver.counts import as_chips, check_two_each

# Outside programs call it as `bank.deals.choose`.
from bank.solver.difficulties import choose as choose
from survival.engine import figures


def shuffle_colours(chips: Chips, rng: random.Random) -> Chips:
    red, blue, yellow = rng.sample(as_chips(chips), 3)
    return red, blue, yellow


def hands(
    chips: Chips, seats: Sequence[int], rng: random.Random, colours: Sequence[Colour] = COLOURS
) -> dict[int, Pieces]:
    """Two chips for each seat, drawn blind."""
    check_two_each(chips, len(set(seats)), colours)
    bag = Pieces.of_chips(as_chips(chips, colours)).each()
    rng.shuffle(bag)
    return {seat: Pieces.of(bag.pop(), bag.pop()) for seat in dict.fromkeys(seats)}


def latecomer(pool: Pieces, players: int, rulebook: Rulebook = CLASSIC) -> Pieces:
    """Two chips for someone who joins `players` others: winnable first, then as hard as it was."""
    if not advice.has_formula(rulebook):
        scarcest = sorted(rulebook.colours, key=pool.count)[:2]
        return advice.two_more_chips(Position(rulebook, pool, players + 1)) or Pieces.of(*scarcest)
    one_more_domino = (exchanges_left(pool, players) or 0) + 1

    def disturbance(hand: Pieces) -> tuple[bool, int, int]:
        joined = pool + hand
        left = exchanges_left(joined, players + 1)
        unevenness = sum(count * count for count in joined.colours)
        return left is None, abs((left or 0) - one_more_domino), unevenness

    pairs = combinations_with_replacement(COLOURS, 2)
    return min((Pieces.of(*pair) for pair in pairs), key=disturbance)


def parse_chips(text: str, colours: Sequence[Colour] = COLOURS) -> Chips:
    """Reads the counts as people type them: `92,3,1`, `92 3 1`, `92+3+1` or `92/3/1`."""
    plain = figures.plain(text).strip() if isinstance(text, str) else ""
    words = re.split(r" ?[,;+/] ?| ", " ".join(plain.split()).rstrip(" ,;+/"))
    counts = [word if (count := figures.whole_in(word)) is None else count for word in words]
    return as_chips(counts, colours)
