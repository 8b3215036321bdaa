"""The paper's rules in plain words: why a token is better on another bin."""

import math
from collections.abc import Sequence

from knockmdown.limits import Board, Floats
from knockmdown.solver.paper import overloaded, smallest_piles
from survival.engine import figures
from survival.engine.wording import Phrase

_FRACTIONS = {
    1 / 2: Phrase("half"),
    1 / 3: Phrase("a third"),
    2 / 3: Phrase("two thirds"),
    1 / 4: Phrase("a quarter"),
    3 / 4: Phrase("three quarters"),
    1 / 5: Phrase("a fifth"),
    2 / 5: Phrase("two fifths"),
    3 / 5: Phrase("three fifths"),
    4 / 5: Phrase("four fifths"),
    1 / 6: Phrase("a sixth"),
    5 / 6: Phrase("five sixths"),
    1 / 8: Phrase("an eighth"),
    1 / 10: Phrase("a tenth"),
}


class Reasons:
    def __init__(self, tokens: int, chances: Floats, labels: Sequence[str]) -> None:
        self._chances: list[float] = chances.tolist()
        self._labels = labels
        self._smallest = smallest_piles(tokens, chances)

    def for_move(self, board: Board, source: int, target: int) -> Phrase | None:
        """The plainest rule that calls for this move. Near the optimum there is often none."""
        giver, taker = self._chances[source], self._chances[target]
        bins = {"source": self._labels[source], "target": self._labels[target]}
        if overloaded(board[source], giver, board[target], taker):
            if giver == taker:
                return Phrase(
                    "Numbers {source} and {target} come up equally often, "
                    "so their piles should differ by one token at most.",
                    **bins,
                )
            if board[source] > board[target]:
                return Phrase(
                    "Number {source} comes up {fraction} as often as number {target}, "
                    "but you gave it more tokens.",
                    fraction=_in_words(giver / taker),
                    **bins,
                )
            return Phrase(
                "Number {source} comes up {fraction} as often as number {target}, "
                "so its pile is too tall beside the pile on number {target}.",
                fraction=_in_words(giver / taker),
                **bins,
            )
        if board[target] < self._smallest[target]:
            return Phrase(
                "Number {target} comes up so often that its pile should be at least {pile} high.",
                target=self._labels[target],
                pile=self._smallest[target],
            )
        return None

    def from_waiting(self, source: int, target: int, last: float, saved: float) -> Phrase:
        """The reason that always holds: a token costs rolls only when it is the last one left.

        `last` is the chance of that on `source`. It is then waited for 1/p rolls on average.
        """
        cost = last / self._chances[source]
        digits = max(1, 1 - math.floor(math.log10(saved)))
        return Phrase(
            "A token delays you only when it is the last one left. On number {source}, this one "
            "adds {before} rolls to an average game. On number {target} it would add {after}.",
            source=self._labels[source],
            target=self._labels[target],
            before=figures.rounded(cost, digits),
            after=figures.rounded(cost - saved, digits),
        )


def _in_words(ratio: float) -> Phrase:
    for fraction, words in _FRACTIONS.items():
        if math.isclose(ratio, fraction):
            return words
    if ratio < 0.01:
        return Phrase("less than a hundredth")
    if ratio > 0.99:
        return Phrase("not quite")
    return Phrase("about {percent}%", percent=figures.percentage(ratio))
