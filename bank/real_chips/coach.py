"""The solver's advice, for a group whose hands nobody knows. Both functions may search."""

from bank.real_chips.state import RealChipsBank
from bank.rules import Trade, by_anyone
from bank.shared.state import Movement
from bank.solver import advice

LINES_SEARCHED = 1_000


def next_trade(bank: RealChipsBank) -> Trade | None:
    move = advice.best_move(bank.position) if bank.pool.domino < bank.headcount else None
    return by_anyone(move.rule, move.pays, move.gets) if move else None


def fatal_exchange(bank: RealChipsBank) -> Movement | None:
    """None unless the game is lost, and an exchange is known to have lost it."""
    if advice.outlook(bank.position).winnable is False:
        for line in reversed(bank.record[-LINES_SEARCHED:]):
            then = bank.position._replace(pool=line.before.pool, players=line.before.headcount)
            if (winnable := advice.outlook(then).winnable) is not False:
                return line.movement if winnable and line.rule else None
    return None
