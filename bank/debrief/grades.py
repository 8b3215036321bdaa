"""Each bank exchange, graded as a chess engine grades moves."""

from typing import Literal

from msgspec import Struct

from bank import solver
from bank.pieces import Pieces, total
from bank.play.state import Bank
from bank.rules import Trade
from bank.solver import Move
from survival.rooms.log import Millis
from survival.rooms.wording import Phrase


class Graded(Struct):
    seq: int
    elapsed: Millis
    rule: int
    pays: Pieces
    gets: Pieces
    # Once the game is lost no move is better than another, so nothing exact can be said.
    grade: Literal["best", "wasteful", "fatal", "ungraded"]
    # By how many exchanges it lengthened the shortest game.
    wasted: int = 0
    # None beside a wasteful exchange: there were dominoes enough, to be handed round.
    better: Move | None = None
    undone: bool = False

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("fatal", "wasteful")

    def verdict(self) -> Phrase:
        return {
            "best": Phrase("A best move."),
            "wasteful": Phrase(
                "Wasteful. Extra exchanges that it cost: {count}.", count=self.wasted
            ),
            "fatal": Phrase("Fatal: after this, not everyone could survive."),
            "ungraded": Phrase("Not graded: the game was already out of reach."),
        }[self.grade]


def grade(seq: int, elapsed: Millis, trade: Trade, before: Bank, after: Bank) -> Graded:
    pays, gets = total(trade.gives.values()), total(trade.gets.values())
    graded = Graded(seq, elapsed, trade.rule or 0, pays, gets, "best")
    was, now = before.exchanges_left, after.exchanges_left
    if was is None:
        graded.grade = "ungraded"
    elif now is None or now >= was:
        graded.grade = "fatal" if now is None else "wasteful"
        graded.wasted = 0 if now is None else now + 1 - was
        graded.better = solver.best_move(before.pool, before.settings.jokers) if was else None
    return graded
