"""A search that knows no tricks: every way to pay and every choice of colours, breadth first."""

from functools import cache
from itertools import combinations_with_replacement, product

from bank.pieces import Pieces

GAVE_UP = "gave up"


@cache
def exchanges(rulebook, jokers):
    """Every (rule, pays, gets) that the rulebook allows."""
    found = set()
    for number, rule in enumerate(rulebook.rules, 1):
        kinds = ["joker"] if jokers else rulebook.colours
        for same, others, chosen in product(
            rulebook.colours,
            combinations_with_replacement(rulebook.colours, rule.pays.any),
            combinations_with_replacement(kinds, rule.gets.choice),
        ):
            pays = rule.pays.named + Pieces.of(*others, *[same] * rule.pays.same)
            gets = rule.gets.named + Pieces.of(*chosen)
            counts = pays.in_colours(rulebook.colours)
            for swapped in product(*(range(count + 1 if jokers else 1) for count in counts)):
                found.add(
                    (number, pays - Pieces.of_chips(swapped) + Pieces(joker=sum(swapped)), gets)
                )
    return found


def fewest(rulebook, pool, players, jokers=False, work=30_000):
    """The fewest exchanges, None at a dead end, or GAVE_UP."""
    layer, seen, depth = {pool}, {pool}, 0
    while layer:
        if any(position.domino >= players for position in layer):
            return depth
        if (work := work - len(layer) * len(exchanges(rulebook, jokers))) < 0:
            return GAVE_UP
        layer = {
            position - pays + gets
            for position in layer
            for _, pays, gets in exchanges(rulebook, jokers)
            if not position.lacks(pays)
        } - seen
        seen |= layer
        depth += 1
    return None


def assert_wins(rulebook, pool, players, jokers, moves):
    for move in moves:
        assert (move.rule, move.pays, move.gets) in exchanges(rulebook, jokers)
        assert not pool.lacks(move.pays)
        pool = pool - move.pays + move.gets
    assert pool.domino >= players
