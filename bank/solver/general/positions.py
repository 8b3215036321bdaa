"""Positions as rows of counts, and what the rules make of many of them at once.

A row holds each colour, then jokers, then dominoes, keys and crowns.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from bank.pieces import HIGHER, Pieces
from bank.rulebook import Rulebook
from survival.engine import slow_work

Rows: TypeAlias = NDArray[np.int64]

LARGEST_COUNT = 10**7
# No more positions than this are worked on at once, which is what bounds the memory.
MOST_ROWS = 120_000
# Working on so many positions takes about as long as a step's fixed costs.
_ROWS_A_STEP = 100


class OutOfBudget(Exception):
    pass


class Transition(NamedTuple):
    number: int
    pays: Rows
    any: int
    same: int
    gets: Rows


class Net:
    """One question to the solver."""

    def __init__(
        self, rulebook: Rulebook, pool: Pieces, players: int, deadline: float, steps: float
    ) -> None:
        self.colours, self.players, self.deadline = rulebook.colours, players, deadline
        self._steps_left = steps
        # The columns of the jokers, which is also how many colours there are, and of the dominoes.
        self.joker, self.domino = len(self.colours), len(self.colours) + 1
        self.start = self.row(Pieces(*(min(n, LARGEST_COUNT) for n in astuple(pool))))[np.newaxis]
        self.transitions = [
            Transition(
                number,
                self.row(rule.pays.named),
                rule.pays.any,
                rule.pays.same,
                self.row(rule.gets.named + Pieces(joker=rule.gets.choice)),
            )
            for number, rule in enumerate(rulebook.rules, 1)
            if number in usable_rules(rulebook, pool)
        ]

    def row(self, pieces: Pieces) -> Rows:
        return np.array([*pieces.in_colours(self.colours), pieces.joker, *pieces.higher], np.int64)

    def pieces(self, row: Rows) -> Pieces:
        return Pieces(**dict(zip((*self.colours, "joker", *HIGHER), row.tolist(), strict=True)))

    def check_budget(self, rows: int = 0) -> None:
        slow_work.checkpoint()
        self._steps_left -= 1 + rows // _ROWS_A_STEP
        if rows > MOST_ROWS or self._steps_left < 0 or slow_work.clock() > self.deadline:
            raise OutOfBudget

    def successors(self, rows: Rows) -> tuple[Rows, Rows, Rows]:
        """Every position one exchange on, with the row that it came from and its transition."""
        found = [self._paid(rows, each) for each in self.transitions]
        self.check_budget(sum(len(left) for left, _ in found))
        return (
            np.concatenate(
                [left + t.gets for (left, _), t in zip(found, self.transitions, strict=True)]
            ),
            np.concatenate([parents for _, parents in found]),
            np.repeat(np.arange(len(found)), [len(left) for left, _ in found]),
        )

    def covers(self, larger: Rows, smaller: Rows) -> NDArray[np.bool_]:
        """Whether each of `larger` can, with its jokers, do all that each of `smaller` can."""
        spare = larger[:, self.joker, np.newaxis] - smaller[:, self.joker]
        for colour in range(self.joker):
            spare -= np.maximum(0, smaller[:, colour] - larger[:, colour, np.newaxis])
        covered: NDArray[np.bool_] = spare >= 0
        for column in range(self.domino, larger.shape[1]):
            covered &= larger[:, column, np.newaxis] >= smaller[:, column]
        return covered

    def _paid(self, rows: Rows, transition: Transition) -> tuple[Rows, Rows]:
        """What can be left after paying. A joker is spent only when no real chip will do."""
        left, parents = self._with_jokers(rows - transition.pays, np.arange(len(rows)))
        one_of_each = np.eye(self.joker, rows.shape[1], dtype=np.int64)
        if transition.same and len(left):
            left = (left[:, np.newaxis] - transition.same * one_of_each).reshape(-1, rows.shape[1])
            left, parents = self._with_jokers(left, parents.repeat(self.joker))
        for _ in range(transition.any if len(left) else 0):
            self.check_budget(len(left) * self.joker)
            owned = left[:, : self.joker] > 0
            owned[~owned.any(axis=1), 0] = True
            row, colour = owned.nonzero()
            left, parents = self._with_jokers(left[row] - one_of_each[colour], parents[row])
            left, parents = left[kept := distinct(left)], parents[kept]
        return left, parents

    def _with_jokers(self, left: Rows, parents: Rows) -> tuple[Rows, Rows]:
        """Jokers make up for colours that have gone below zero. Rows with too few are dropped."""
        short = np.minimum(left[:, : self.joker], 0)
        left[:, : self.joker] -= short
        left[:, self.joker] += short.sum(axis=1)
        possible = (left[:, self.joker :] >= 0).all(axis=1)
        return left[possible], parents[possible]


def distinct(rows: Rows) -> Rows:
    """The index of one of each different row."""
    order = np.lexsort(rows.T)
    first = np.ones(len(rows), np.bool_)
    first[1:] = (rows[order[1:]] != rows[order[:-1]]).any(axis=1)
    return order[first]


def usable_rules(rulebook: Rulebook, pool: Pieces) -> set[int]:
    """Without those that ask for a higher piece which can never be had."""
    had, usable = {piece for piece in HIGHER if pool.count(piece)}, set[int]()
    for _ in rulebook.rules:
        for number, rule in enumerate(rulebook.rules, 1):
            if all(piece in had or not getattr(rule.pays, piece) for piece in HIGHER):
                usable.add(number)
                had.update(piece for piece in HIGHER if getattr(rule.gets, piece))
    return usable
