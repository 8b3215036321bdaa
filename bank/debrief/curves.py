"""The group's dominoes over time, beside those of the best play of its deal."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from bank.debrief.account import Account, clock
from bank.solver import advice
from bank.solver.planner import PAPER_PACE
from survival.engine import searches
from survival.engine.log import Millis
from survival.engine.wording import Phrase, Plural

T = TypeVar("T")

POINTS = 240


def best(account: Account) -> list[tuple[Millis, int]]:
    """Play time and dominoes, from the deal as dealt and at this group's pace."""
    usual = max(PAPER_PACE, account.bank.settings.queue_seconds) * 1000
    pace = account.duration / len(account.graded) if account.graded else usual
    at, curve = account.deal.position, [(0, 0)]
    while at.pool.domino < at.players and (
        move := searches.if_ready(partial(advice.best_move, at), None)
    ):
        at = at.after(move)
        curve.append((round(len(curve) * pace), at.pool.domino))
    return curve


def best_label(account: Account) -> Phrase:
    if not _is_perfect(account):
        return Phrase("Dominoes with the best play that the computer found")
    if account.deal.changed:
        return Phrase("Dominoes with perfect play of the deal as dealt")
    return Phrase("Dominoes with perfect play, at this group’s pace")


def in_words(account: Account, best_time: Millis, best_dominoes: int) -> list[Phrase]:
    bank = account.bank
    said = [
        Plural(
            "After {time}, the group had {count} domino.",
            "After {time}, the group had {count} dominoes.",
            count=bank.pool.domino,
            time=clock(account.duration),
        )
    ]
    if not account.from_a_record:
        said.append(
            Plural("{count} person was safe.", "{count} people were safe.", count=bank.safe)
        )
    if _is_perfect(account) and not account.deal.changed:
        said.append(
            Plural(
                "At the same pace, the best play reaches {count} domino after {time}.",
                "At the same pace, the best play reaches {count} dominoes after {time}.",
                count=best_dominoes,
                time=clock(best_time),
            )
        )
    return said


def thinned(points: Sequence[T]) -> Sequence[T]:
    stride = -(-len(points) // POINTS)
    return [*points[:-1:stride], points[-1]]


def _is_perfect(account: Account) -> bool:
    """Only the formula knows the most that a lost deal can reach."""
    return account.bank.has_formula or account.deal.outlook.fewest is not None
