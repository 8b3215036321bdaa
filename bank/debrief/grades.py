"""Each bank exchange, graded as a chess engine grades moves."""

from typing import Literal

from msgspec import Struct

from bank.pieces import Pieces, total
from bank.rules import Trade
from bank.shared.state import Bank
from bank.solver import Move, advice
from survival.engine.log import Millis
from survival.engine.wording import Phrase, Plural


class Graded(Struct):
    seq: int
    elapsed: Millis
    rule: int
    pays: Pieces
    gets: Pieces
    # Once the game is lost no move is better than another, so nothing exact can be said.
    # An exchange is unproven where the solver could not decide the positions around it.
    # In a record, what looks like a mistake is miscounted if the counts were then corrected,
    # or if the count of survivors shows that the record has gaps.
    grade: Literal["best", "wasteful", "fatal", "ungraded", "unproven", "miscounted"]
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
            "wasteful": Plural(
                "A detour: it cost {count} extra bank trade.",
                "A detour: it cost {count} extra bank trades.",
                count=self.wasted,
            ),
            "fatal": Phrase("A dead end: after this, not everyone could survive."),
            "ungraded": Phrase("Not graded: the game was already out of reach."),
            "unproven": Phrase("Not graded: the computer could not prove which move was best."),
            "miscounted": Phrase("Not graded: the counts were corrected afterwards."),
        }[self.grade]


def grade(seq: int, elapsed: Millis, trade: Trade, before: Bank, after: Bank) -> Graded:
    pays, gets = total(trade.gives.values()), total(trade.gets.values())
    graded = Graded(seq, elapsed, trade.rule or 0, pays, gets, "best")
    was, now = before.outlook, after.outlook
    if was.winnable is False:
        graded.grade = "ungraded"
    elif was.winnable and now.winnable is False:
        graded.grade = "fatal"
    elif was.fewest is None or now.fewest is None:
        graded.grade = "unproven"
    elif now.fewest >= was.fewest:
        graded.grade, graded.wasted = "wasteful", now.fewest + 1 - was.fewest
    if graded.is_mistake and was.left:
        graded.better = advice.best_move(before.position)
    return graded
