"""Rounds side by side. Their dice differ, so they are compared by percentage above the optimum."""

from collections.abc import Mapping, Sequence
from statistics import fmean, median

from msgspec import Struct

from knockmdown.play.recap import Recap, recap
from knockmdown.play.state import Race
from knockmdown.solver import expected_rolls, optimum
from knockmdown.solver.limits import Board
from knockmdown.solver.scoring import percents_above
from survival.rooms.history import History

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


class Played(Struct):
    number: int
    race: Race
    # Each seat's percentage above the optimum.
    above: Mapping[int, float]

    def comparison(self) -> Comparison:
        above = list(self.above.values())
        weights = self.race.dice.weights
        fewest = expected_rolls(optimum(self.race.settings.tokens, weights), weights)
        return Comparison(
            self.number, recap(self.race), median(above), fmean(above), above.count(0), fewest
        )


def rounds_played(history: History, latest: Mapping[int, float]) -> list[Played]:
    """The latest rounds that got past placing. `latest` is this round's, which comes last."""
    this = history.round
    earlier = [r for r in history.earlier if r.game is this.game and counts(r.state)]
    played = [Played(r.number, r.state, above(r.state)) for r in earlier[1 - ROUNDS_COMPARED :]]
    return [*played, Played(this.number, this.state, latest)] if counts(this.state) else played


def tries_of(history: History) -> dict[int, list[Try]]:
    """Each player's boards in the latest rounds with these same dice and tokens."""
    this = history.round

    def game_in(race: Race) -> tuple[object, ...]:
        return race.dice, race.settings.tokens

    earlier = [r for r in history.earlier if r.game is this.game and counts(r.state)]
    alike = [r for r in earlier[1 - ROUNDS_COMPARED :] if game_in(r.state) == game_in(this.state)]
    tries: dict[int, list[Try]] = {seat: [] for seat in this.state.boards}
    for round in (*alike, this):
        race: Race = round.state
        for seat in race.boards.keys() & tries.keys():
            roll = race.cleared[seat].roll if seat in race.cleared else None
            tries[seat].append(Try(round.number, race.boards[seat], roll))
    return tries


def of_seat(seat: int, rounds: Sequence[Played]) -> dict[int, float]:
    """A player's percentage above the optimum, by round."""
    return {played.number: played.above[seat] for played in rounds if seat in played.above}


def counts(race: Race) -> bool:
    return bool(race.boards) and not race.placing


def above(race: Race) -> dict[int, float]:
    percents = percents_above(list(race.boards.values()), race.dice, race.settings.tokens)
    return dict(zip(race.boards, percents, strict=True))
