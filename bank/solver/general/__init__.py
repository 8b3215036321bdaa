"""The solver for any rulebook. It searches, so each answer says whether it is proven.

A chip of your choice is as good as a joker, since you can choose the colour that you will need.
So the search takes whatever may be chosen as jokers, and the plan is given its colours afterwards.

1. `prices` bounds the exchanges still needed from below, and proves most dead ends at once.
2. `search` looks for a plan in a narrow beam, and widens the beam until nothing better can exist.
3. `pumping` decides games that go on for ever, which no search could finish.
"""

import math

from msgspec import Struct

from bank.pieces import NOTHING, Pieces
from bank.rulebook import Rulebook
from bank.solver import Move
from bank.solver.general import colouring, pumping
from bank.solver.general.positions import LARGEST_COUNT, Net, OutOfBudget
from bank.solver.general.prices import Prices
from bank.solver.general.search import Payment, search
from survival.engine import slow_work

SECONDS = 2.0
_NARROWEST = 12


class Verdict(Struct, frozen=True):
    # None if the budget ran out before either was shown.
    winnable: bool | None
    # The shortest play that was found.
    moves: tuple[Move, ...] | None = None
    # No play is shorter than this.
    at_least: int = 0

    @property
    def proven(self) -> bool:
        """It is a dead end, or `moves` are the fewest."""
        return self.winnable is False or self.fewest is not None

    @property
    def fewest(self) -> int | None:
        return (
            self.at_least if self.moves is not None and len(self.moves) == self.at_least else None
        )


def solve(
    rulebook: Rulebook,
    pool: Pieces,
    players: int,
    jokers: bool = False,
    seconds: float = SECONDS,
    any_plan: bool = False,
    steps: float = math.inf,
) -> Verdict:
    """`jokers` says that the bank pays them. With `any_plan` the first plan found will do.

    A search that is bounded by `steps` alone gives the same answer however busy the machine is.
    """
    winnable, payments, at_least = _explore(rulebook, pool, players, seconds, any_plan, steps)
    moves = None if payments is None else colouring.plan(rulebook, payments, jokers)[1]
    return Verdict(winnable, moves, at_least)


def colours_to_add(
    rulebook: Rulebook, pool: Pieces, chips: int, players: int, seconds: float = SECONDS
) -> tuple[bool | None, Pieces]:
    """Whether so many more chips can make the game winnable, and in which colours they do."""
    with_jokers = pool + Pieces(joker=chips)
    winnable, payments, _ = _explore(rulebook, with_jokers, players, seconds, any_plan=True)
    if payments is None:
        return (False if winnable is False else None), NOTHING
    return True, colouring.plan(rulebook, payments, True, to_colour=chips)[0]


def _explore(
    rulebook: Rulebook,
    pool: Pieces,
    players: int,
    seconds: float,
    any_plan: bool,
    steps: float = math.inf,
) -> tuple[bool | None, list[Payment] | None, int]:
    if pool.domino >= players:
        return True, [], 0
    net = Net(rulebook, pool, players, slow_work.clock() + seconds, steps)
    prices = Prices(net)
    winnable: bool | None = None
    best: list[Payment] | None = None
    at_least = prices.at_least(net.start)
    width, longest = _NARROWEST, 2 * at_least + 40
    try:
        while at_least < (math.inf if best is None else len(best)) and not (best and any_plan):
            found = search(net, prices, width, len(best) - 1 if best else longest)
            best = found.payments or best
            at_least = max(at_least, min(found.left_out, len(best) if best else math.inf))
            if best is None and width == _NARROWEST and at_least < math.inf and winnable is None:
                winnable = pumping.can_win(net, prices)
                at_least = math.inf if winnable is False else at_least
            width, longest = width * (5 if found.too_narrow else 1) + 1, longest * 2
    except OutOfBudget:
        pass
    if at_least == math.inf:
        # The search takes a count that is beyond any plan's needs as smaller than it is.
        return (None if max(net.start[0]) >= LARGEST_COUNT else False), None, 0
    return True if best else winnable, best, int(at_least)
