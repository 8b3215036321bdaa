"""The game played the slow, obvious way. It shares no code with the solver.

A position is (red, blue, yellow, jokers, dominoes).
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product

Position = tuple[int, int, int, int, int]


def splits(chips: int) -> list[tuple[int, int, int]]:
    return [(r, b, chips - r - b) for r in range(chips + 1) for b in range(chips - r + 1)]


def fresh_deals(players: int) -> list[tuple[int, int, int]]:
    return [deal for deal in splits(2 * players) if deal[0] >= deal[1] >= deal[2]]


def positions(chips: int, jokers: int, dominoes: int) -> Iterator[Position]:
    """Every position with up to so many of each piece, in one order of colours."""
    for colours in combinations_with_replacement(range(chips + 1), 3):
        for extras in product(range(jokers + 1), range(dominoes + 1)):
            yield (*colours, *extras)


def payouts(chips: int, jokers: bool) -> list[tuple[int, int, int, int]]:
    return [(0, 0, 0, chips)] if jokers else [(*split, 0) for split in splits(chips)]


def after_rule1(position: Position, jokers: bool) -> Iterator[Position]:
    """Wasteful uses of jokers included."""
    red, blue, yellow, joker, domino = position
    for r, b, y in product((0, 1), repeat=3):
        left = red - r, blue - b, yellow - y, joker - (3 - r - b - y)
        if min(left) >= 0:
            for payout in payouts(1, jokers):
                yield (*map(sum, zip(left, payout, strict=True)), domino + 1)


def after_rule2(position: Position, jokers: bool) -> Iterator[Position]:
    *chips, domino = position
    if domino >= 3:
        for payout in payouts(7, jokers):
            yield (*map(sum, zip(chips, payout, strict=True)), domino - 3)


@cache
def successors(position: Position, jokers: bool) -> frozenset[Position]:
    reached = [*after_rule1(position, jokers), *after_rule2(position, jokers)]
    return frozenset((*sorted(each[:3]), *each[3:]) for each in reached)


def fewest_exchanges(position: Position, players: int, jokers: bool = False) -> int | None:
    """Breadth-first search through every legal exchange."""
    seen, frontier, exchanges = {position}, {position}, 0
    while frontier:
        if any(domino >= players for *_, domino in frontier):
            return exchanges
        frontier = set().union(*(successors(each, jokers) for each in frontier)) - seen
        seen |= frontier
        exchanges += 1
    return None


@cache
def rule1_ceiling(position: Position, jokers: bool = False) -> int:
    onward = (rule1_ceiling(each, jokers) for each in after_rule1(position, jokers))
    return max(onward, default=position[4])
