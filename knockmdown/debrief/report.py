"""Puts the reveal together: for the facilitator, for a shared screen, and for each phone."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from knockmdown.debrief import (
    account,
    commentary,
    crowd,
    headlines,
    held,
    progress,
    questions,
    slides,
    stories,
)
from knockmdown.debrief.account import Account
from knockmdown.debrief.crowd import Band
from knockmdown.debrief.progress import Comparison
from knockmdown.limits import Board
from knockmdown.play.screens import NAMED, Runner, leaders
from knockmdown.play.state import Standing
from knockmdown.solver.score import Score
from survival.engine.game import Debrief
from survival.engine.naming import nameable
from survival.engine.rounds.history import History, Intervention
from survival.engine.wording import Who

# More boards than this cannot be told apart on a wall.
GALLERY = 48


class Entrant(Struct):
    """One board, with its place by this game's rolls and its place by expected rolls.

    A board with no name has no place in the race either, because the wall has named those places.
    """

    who: Who | None
    board: Board
    nearest_optimum: Board
    place: int | None
    roll: int | None
    left: int | None
    skill_place: int
    expected_rolls: float
    percent_above: float
    win_share: float


class Report(held.Happened):
    optimum: Board
    fewest_rolls: float
    several_optima: bool
    # The roll on which the first of them would have cleared.
    ghost_roll: int | None
    proportional: Board
    proportional_rolls: float
    # The expected rolls of the middle board, if there are boards.
    median_rolls: float | None
    bands: list[Band]
    piles: list[tuple[int, int, int]]
    # Piles above this height are counted together.
    pile_ceiling: int
    # Whether the race was won by a board that was not the best in the room.
    upset: bool
    by_rolls: list[Runner]
    by_skill: list[Entrant]
    by_wins: list[Entrant]
    # Every board, best first. On a shared screen it is empty in a large room.
    gallery: list[Entrant]
    rounds: list[Comparison]
    interventions: list[Intervention]
    # The facilitator's alone: each player's percentage above the optimum, by round.
    progress: list[tuple[Who, dict[int, float]]] = []


def explain(history: History) -> Debrief:
    facts = account.facts(history)
    told = account.solved(facts)
    scored = sorted(((each, told.scores[each.seat]) for each in told.standings), key=_by_skill)
    entrants = {standing.seat: _entrant(standing, score) for standing, score in scored}
    public = _report(told, entrants)
    seats = sorted({seat for each in told.rounds for seat in each.above})
    full = replace(
        public,
        gallery=list(entrants.values()),
        progress=[(Who(seat), progress.of_seat(seat, told.rounds)) for seat in seats],
    )
    marks, verdicts = commentary.marks(told), commentary.verdicts(told)
    if history.round.held:  # The other three parts are the facilitator's alone.
        return Debrief(full, held.happened(facts), held.stories(facts), marks, verdicts)
    own = stories.of(told, public.bands, list(entrants) if public.gallery else ())
    return Debrief(full, public, own, marks, verdicts)


def _report(told: Account, entrants: dict[int, Entrant]) -> Report:
    best, boards = told.best, told.this.boards.values()
    named = nameable({seat: entrant.skill_place for seat, entrant in entrants.items()}, NAMED)
    likely = nameable({seat: -entrant.win_share for seat, entrant in entrants.items()}, NAMED)
    shown = {seat: each if seat in named else _unnamed(each) for seat, each in entrants.items()}
    by_wins = sorted(shown, key=lambda seat: (-shown[seat].win_share, seat))[:NAMED]
    by_rolls, ceiling = leaders(told.standings), crowd.ceiling(boards, best.board)
    revealed = replace(
        held.happened(told),
        held=False,
        slides=slides.after_the_reveal(told, anyone_named=bool(by_rolls or named)),
        questions=questions.after_the_reveal(told),
        summary=headlines.summary(told),
    )
    return Report(
        **asdict(revealed),
        optimum=best.board,
        fewest_rolls=best.rolls,
        several_optima=best.count > 1,
        ghost_roll=best.ghost_roll,
        proportional=best.proportional,
        proportional_rolls=best.proportional_rolls,
        median_rolls=headlines.typical_rolls(told) if entrants else None,
        bands=crowd.bands((entrant.percent_above for entrant in entrants.values()), best.rolls),
        piles=crowd.piles(boards, ceiling),
        pile_ceiling=ceiling,
        upset=told.upset,
        by_rolls=by_rolls,
        by_skill=[shown[seat] for seat in named],
        by_wins=[shown[seat] if seat in likely else _unnamed(shown[seat]) for seat in by_wins],
        gallery=list(shown.values()) if len(entrants) <= GALLERY else [],
        rounds=[each.comparison() for each in told.rounds],
        interventions=told.interventions,
    )


def _unnamed(entrant: Entrant) -> Entrant:
    return replace(entrant, who=None, place=None, roll=None, left=None)


def _by_skill(pair: tuple[Standing, Score]) -> tuple[int, int]:
    """Equal boards go by seat. In the order of the race they could be matched with its names."""
    standing, score = pair
    return score.place, standing.seat


def _entrant(standing: Standing, score: Score) -> Entrant:
    return Entrant(
        Who(standing.seat),
        score.board,
        score.nearest_optimum,
        standing.place,
        standing.roll,
        standing.left,
        score.place,
        score.expected_rolls,
        score.percent_above,
        score.win_share,
    )
