"""Whether a pooled group can save everyone, in how few exchanges, and by which moves.

These are the formulas for the classic rules. `general` searches any rulebook, and `advice` chooses
between the two.

A chip of your choice is as good as a joker, since you can choose the colour that you will need.
So the counting below treats whatever the bank returns as jokers, and serves both variants.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import Struct

from bank.pieces import COLOURS, Chips, Pieces
from bank.solver.counts import as_chips, as_count, as_players
from survival.engine.wording import Phrase

RULE2_DOMINOES = 3
RULE2_CHIPS = 7


class Move(Struct, frozen=True, gc=False):
    """One exchange between the whole group and the bank."""

    rule: int
    pays: Pieces
    gets: Pieces


def fewest_exchanges(
    chips: Sequence[int], players: int, jokers: int = 0, dominoes: int = 0
) -> int | None:
    """The length of the shortest play that saves everyone, or None if there is none."""
    return exchanges_left(_checked_pool(chips, jokers, dominoes), as_players(players))


def rule1_ceiling(chips: Sequence[int], jokers: int = 0) -> int:
    """How many can survive if nobody ever gives up a domino."""
    return _ceiling(_checked_pool(chips, jokers))


def rescue(chips: Sequence[int], players: int, jokers: int = 0, dominoes: int = 0) -> Chips:
    """The fewest chips to add so that everyone can survive. Ties go to the shorter game."""
    pool, players = _checked_pool(chips, jokers, dominoes), as_players(players)
    # Seven chips are always enough: 3+2+2 of them buy the three dominoes that open Rule 2.
    grants = (
        Pieces.of(*colours)
        for size in range(RULE2_CHIPS + 1)
        for colours in combinations_with_replacement(COLOURS, size)
    )
    return min(
        (grant for grant in grants if winnable(pool + grant, players)),
        key=lambda grant: (grant.chips, exchanges_left(pool + grant, players)),
    ).colours


def d3_exchanges(chips: Sequence[int], players: int) -> int | None:
    """The length of the paper's D³ plan: 5p−12 for a solvable deal of two chips each."""
    pool, players = _checked_pool(chips), as_players(players)
    if not winnable(pool, players):
        return None
    opening = min(players, RULE2_DOMINOES)
    from_the_machine = players - opening
    with_a_spare_chip = min(from_the_machine, max(0, pool.chips - RULE2_CHIPS))
    return opening + 5 * with_a_spare_chip + 9 * (from_the_machine - with_a_spare_chip)


def winnable(pool: Pieces, players: int) -> bool:
    """Three dominoes are enough for any group: Rule 2 buys them back with a chip to spare."""
    return pool.domino + _ceiling(pool) >= min(players, RULE2_DOMINOES)


@lru_cache(maxsize=1024)  # The position after one trade is that before the next.
def exchanges_left(pool: Pieces, players: int) -> int | None:
    """`fewest_exchanges` for a pool that needs no checking, in constant time."""
    uses = rule2_uses(pool, players)
    return None if uses is None else max(0, players - pool.domino) + 4 * uses


def rule2_uses(pool: Pieces, players: int) -> int | None:
    """How often the shortest play uses Rule 2, or None at a dead end."""
    missing = players - pool.domino
    reach = _ceiling(pool)
    if missing <= reach:
        return 0
    if pool.domino + reach < RULE2_DOMINOES:
        return None
    # Each use, once its dominoes are bought back, lifts both limits of `_ceiling`:
    # the scarce chips by four dominoes' worth, and the total by one chip.
    scarce = pool.chips - max(pool.colours)
    for_scarce_chips = (missing + 1 - scarce + 3) // 4
    for_total_chips = 2 * missing + 1 - pool.chips
    return max(1, for_scarce_chips, for_total_chips)


def best_move(pool: Pieces, jokers: bool) -> Move | None:
    """The next move of shortest play. `jokers` says that the bank pays out jokers."""
    red, blue, yellow = pool.colours
    absent = (not red) + (not blue) + (not yellow)
    if absent <= pool.joker:
        pays = Pieces(1 if red else 0, 1 if blue else 0, 1 if yellow else 0, absent)
        if jokers:
            return Move(1, pays, Pieces(joker=1, domino=1))
        left = red - pays.red, blue - pays.blue, yellow - pays.yellow
        return Move(1, pays, Pieces(*_scarcest(left, 1), domino=1))
    if pool.domino >= RULE2_DOMINOES:
        pays = Pieces(domino=RULE2_DOMINOES)
        if jokers:
            return Move(2, pays, Pieces(joker=RULE2_CHIPS))
        return Move(2, pays, Pieces(*_scarcest(pool.colours, RULE2_CHIPS)))
    return None


def moves(pool: Pieces, players: int, jokers: bool) -> list[Move] | None:
    """A shortest play from here until everyone can hold a domino, or None at a dead end."""
    play = []
    while pool.domino < players:
        move = best_move(pool, jokers)
        if move is None:
            return None
        play.append(move)
        pool = pool - move.pays + move.gets
    return play


def why(pool: Pieces, players: int) -> Phrase:
    """Why everyone can survive from here, or why not."""
    if pool.domino >= players:
        return Phrase("There are already enough dominoes for everyone.")
    uses = rule2_uses(pool, players)
    if uses == 0:
        return Phrase("Everyone can survive by Rule 1 alone.")
    if uses is not None:
        return Phrase(
            "Everyone can survive, but only if dominoes go back to the bank: "
            "the group can gather the three that Rule 2 needs."
        )
    if best_move(pool, jokers=True) is None:
        return Phrase(
            "Not everyone can survive: Rule 1 lacks a colour, and Rule 2 needs three dominoes."
        )
    return Phrase(
        "Not everyone can survive: Rule 1 runs out before the group has "
        "the three dominoes that Rule 2 needs."
    )


def _ceiling(pool: Pieces) -> int:
    colours = pool.colours
    if colours.count(0) > pool.joker:
        return 0
    # Every Rule 1 costs two chips net, and at least one from outside the commonest colour.
    # The last chip returned comes too late to be spent.
    chips = pool.chips
    return min((chips - 1) // 2, chips - max(colours) - 1)


def _scarcest(owned: Chips, wanted: int) -> tuple[int, int, int]:
    """How many of each colour to ask for, taking one chip at a time in the scarcest."""
    counts = list(owned)
    for _ in range(wanted):
        counts[counts.index(min(counts))] += 1
    return counts[0] - owned[0], counts[1] - owned[1], counts[2] - owned[2]


def _checked_pool(chips: Sequence[int], jokers: int = 0, dominoes: int = 0) -> Pieces:
    red, blue, yellow = as_chips(chips)
    return Pieces(red, blue, yellow, as_count(jokers), as_count(dominoes))
