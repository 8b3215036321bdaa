"""What a round tells everyone while its optimum is held back. Nothing here asks the solver."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from knockmdown.debrief.progress import Try, tries_of
from knockmdown.play.screens import DiceView, dice_view
from knockmdown.play.state import Race
from knockmdown.solver.simulation import long_run
from survival.rooms.history import History


class Happened(Struct):
    """The part of a debrief that only boards and dice go into."""

    held: bool
    dice: DiceView
    odds_shown: bool
    tokens: int
    boards: int
    rolls: list[int]
    average: Sequence[float]
    # A number of simulated rolls, and how often each bin had come up by then.
    long_run: list[tuple[int, list[int]]]


class HeldStory(Struct):
    held: bool
    place: int
    left: int
    tries: list[Try]


def happened(history: History, held: bool) -> Happened:
    race: Race = history.round.state
    piles = zip(*race.boards.values(), strict=True)
    return Happened(
        held,
        dice_view(race.dice),
        race.settings.odds_shown,
        race.settings.tokens,
        len(race.boards),
        list(race.rolls),
        [fmean(pile) for pile in piles] or [0] * len(race.hits),
        # Seeded by the round, so that every screen and every later report shows the same series.
        long_run(race.dice.weights, seed=abs(history.entries[0].at)),
    )


def stories(history: History) -> dict[int, HeldStory]:
    race: Race = history.round.state
    tries = tries_of(history)
    return {s.seat: HeldStory(True, s.place, s.left, tries[s.seat]) for s in race.standings()}
