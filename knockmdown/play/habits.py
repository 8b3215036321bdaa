"""The boards that people tend to choose, for bots to play."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from knockmdown.limits import Board, Weights, chances_of, checked_tokens
from knockmdown.solver import optimum
from knockmdown.solver.advice import proportional


def popular_boards(tokens: int, weights: Weights, rng: Random) -> Iterator[Board]:
    """An endless and varied supply. Ask once for a whole room, since it solves the game first."""
    return _Habits(tokens, weights, rng)


class _Habits(Iterator[Board]):
    def __init__(self, tokens: int, weights: Weights, rng: Random) -> None:
        self.chances: list[float] = chances_of(weights).tolist()
        self.bins = range(len(self.chances))
        self.tokens = checked_tokens(tokens, len(self.bins))
        self.best = optimum(tokens, self.chances)
        self.fair = proportional(tokens, self.chances)
        self.rng = rng

    def __next__(self) -> Board:
        popularity = {
            self.all_on_the_favourite: 1,
            self.spread_evenly: 2,
            self.lucky_numbers: 2,
            self.near_the_optimum: 3,
            self.around_the_favourite: 5,
            self.roughly_proportional: 7,
        }
        habit = self.rng.choices(list(popularity), list(popularity.values()))[0]
        piles = Counter(habit())
        return tuple(piles[bin] for bin in self.bins)

    # Each habit names a bin for every token.

    def all_on_the_favourite(self) -> list[int]:
        return [max(self.bins, key=self.chances.__getitem__)] * self.tokens

    def spread_evenly(self) -> list[int]:
        each, spare = divmod(self.tokens, len(self.bins))
        return [*self.bins] * each + self.rng.sample(self.bins, spare)

    def lucky_numbers(self) -> list[int]:
        lucky = [*self.rng.choices(self.bins, self.chances, k=2), self.rng.choice(self.bins)]
        return self.rng.choices(lucky, k=self.tokens)

    def near_the_optimum(self) -> list[int]:
        return self.with_second_thoughts(self.best, self.rng.randint(0, 1))

    def around_the_favourite(self) -> list[int]:
        return self.rng.choices(self.bins, [chance**2 for chance in self.chances], k=self.tokens)

    def roughly_proportional(self) -> list[int]:
        return self.with_second_thoughts(self.fair, self.rng.randint(0, 2 + self.tokens // 10))

    def with_second_thoughts(self, board: Iterable[int], moves: int) -> list[int]:
        placed = [bin for bin, pile in enumerate(board) for _ in range(pile)]
        self.rng.shuffle(placed)
        moved = self.rng.choices(self.bins, self.chances, k=min(moves, self.tokens))
        return moved + placed[len(moved) :]
