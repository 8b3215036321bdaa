"""Rounds side by side. Their dice differ, so they are compared by percentage above the optimum."""

from collections.abc import Mapping, Sequence
from itertools import islice
from statistics import fmean, median

from msgspec import Struct

from knockmdown.dice import Dice
from knockmdown.limits import Board
from knockmdown.play.recap import Recap, recap
from knockmdown.solver import expected_rolls, optimum
from knockmdown.solver.scoring import percents_above
from survival.engine.table_round import Round

ROUNDS_COMPARED = 6


class Comparison(Struct):
    number: int
    recap: Recap
    median_above: float
    mean_above: float
    optimal: int
    fewest_rolls: float


class Try(Struct):
    """One player's board in one round."""

    round: int
    board: Board
    # The roll that cleared it, if one did.
    roll: int | None


class Played(Struct, frozen=True):
    """A round as it was set, and as it stood at its end."""

    number: int
    dice: Dice
    tokens: int
    # It began with its optimum held back.
    held: bool
    boards: Mapping[int, Board]
    # It has boards, and got past placing.
    raced: bool
    rolls: Sequence[int]
    cleared: Mapping[int, int]
    recap: Recap

    def is_try_of(self, seat: int, game: "Played") -> bool:
        """Whether this player had a board here, with the same dice and tokens as in `game`."""
        return seat in self.boards and (self.dice, self.tokens) == (game.dice, game.tokens)

    def try_of(self, seat: int) -> Try:
        return Try(self.number, self.boards[seat], self.cleared.get(seat))


class Measured(Struct, frozen=True):
    played: Played
    fewest_rolls: float
    # Each seat's percentage above the optimum.
    above: Mapping[int, float]

    def rolls_at(self, percent_above: float) -> float:
        return self.fewest_rolls * (1 + percent_above / 100)

    @property
    def typical_above(self) -> float:
        return median(self.above.values())

    def comparison(self) -> Comparison:
        above, this = list(self.above.values()), self.played
        figures = self.typical_above, fmean(above), above.count(0), self.fewest_rolls
        return Comparison(this.number, this.recap, *figures)


def played(round: Round) -> Played:
    race = round.state
    return Played(
        round.number,
        race.dice,
        race.settings.tokens,
        bool(round.started.held),
        race.boards,
        bool(race.boards) and not race.placing,
        race.rolls,
        {seat: finish.roll for seat, finish in race.cleared.items()},
        recap(race),
    )


def earlier(this: Round, before: Sequence[Round]) -> list[Played]:
    """The latest of these that are of the same game and got past placing."""
    rounds = (played(round) for round in reversed(before) if round.game is this.game)
    return list(islice((each for each in rounds if each.raced), ROUNDS_COMPARED - 1))[::-1]


def measured(round: Played) -> Measured:
    weights = round.dice.weights
    percents = percents_above(list(round.boards.values()), round.dice, round.tokens)
    fewest = expected_rolls(optimum(round.tokens, weights), weights)
    return Measured(round, fewest, dict(zip(round.boards, percents, strict=True)))


def of_seat(seat: int, rounds: Sequence[Measured]) -> dict[int, float]:
    """A player's percentage above the optimum, by round."""
    return {each.played.number: each.above[seat] for each in rounds if seat in each.above}
