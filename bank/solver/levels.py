"""The deal for each difficulty, under rules that have no formula.

Easy is the even deal. The others have one plentiful colour: brutal has as much of it as can still
be won, impossible has a little more, and medium and hard lie on the way to brutal.
"""

from typing import NamedTuple

from bank.pieces import Chips, Pieces
from bank.rulebook import Rulebook
from bank.solver.general import solve
from survival.engine import slow_work
from survival.engine.searches import Slow

_SECONDS = 1.5


class Levels(NamedTuple):
    easy: Chips
    medium: Chips
    hard: Chips
    brutal: Chips
    # None if no lopsided deal was found that cannot be won.
    impossible: Chips | None


def even(colours: int, players: int) -> Chips:
    return tuple((2 * players + colours - 1 - place) // colours for place in range(colours))


@Slow
def levels(rulebook: Rulebook, players: int) -> Levels:
    colours, deadline = len(rulebook.colours), slow_work.clock() + _SECONDS
    easy, most = even(colours, players), 2 * players // colours

    def winnable(chips: Chips) -> bool | None:
        seconds = (deadline - slow_work.clock()) / 3
        return solve(rulebook, Pieces.of_chips(chips), players, False, seconds, True).winnable

    def lopsided(scarce: int, plentiful: int = 0) -> Chips:
        rest = 2 * players - (colours - 1) * scarce
        return tuple(rest if colour == plentiful else scarce for colour in range(colours))

    if not (even_wins := winnable(easy)):
        return Levels(easy, easy, easy, easy, easy if even_wins is False else None)
    won, lost, impossible = {most + 1: easy}, -1, None
    while min(won) - lost > 1:
        scarce = (min(won) + lost) // 2
        if verdict := winnable(lopsided(scarce)):
            won[scarce] = lopsided(scarce)
        else:
            lost, impossible = scarce, lopsided(scarce) if verdict is False else impossible
    one_colour = (lopsided(0, colour) for colour in range(1, colours))
    impossible = impossible or next((c for c in one_colour if winnable(c) is False), None)
    brutal = won[fewest := min(won)]
    between = (lopsided(most - (most - fewest) * thirds // 3) for thirds in (1, 2))
    medium, hard = (chips if fewest <= most and winnable(chips) else brutal for chips in between)
    return Levels(easy, medium, hard, brutal, impossible)
