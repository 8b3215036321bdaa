"""Puts the reveal together: for the facilitator, for a shared screen, and for each phone."""

from statistics import median

from msgspec import Struct
from msgspec.structs import asdict, replace

from knockmdown.debrief import commentary, crowd, held, progress
from knockmdown.debrief.crowd import Band
from knockmdown.debrief.progress import Comparison, Played, Try
from knockmdown.play.screens import NAMED, Runner, leaders
from knockmdown.play.state import Race, Standing
from knockmdown.solver import expected_rolls
from knockmdown.solver.limits import Board
from knockmdown.solver.score import Reveal, Score
from knockmdown.solver.scoring import score_room
from survival.rooms.game import Debrief, Mark
from survival.rooms.history import History, Intervention
from survival.rooms.naming import nameable
from survival.rooms.wording import Who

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


class Story(Struct):
    score: Score
    fewest_rolls: float
    place: int
    left: int
    bands: list[Band]
    band: int
    # Which board of the wall's gallery is this player's, from 1.
    in_gallery: int | None
    progress: dict[int, float]
    tries: list[Try]


def explain(history: History) -> Debrief:
    race: Race = history.round.state
    standings = race.standings()
    boards = [race.boards[standing.seat] for standing in standings]
    reveal = score_room(boards, race.dice, race.settings.tokens, race.rolls)
    if reveal.scores and (first := reveal.scores[0]).board == first.nearest_optimum:
        # The leader played one of several optima, so that is the one for the ghost to play.
        reveal = replace(reveal, optimum=first.board, ghost_roll=first.ghost_roll)
    scored = sorted(zip(standings, reveal.scores, strict=True), key=_by_skill)
    entrants = [_entrant(*pair) for pair in scored]
    rounds = progress.rounds_played(history, {at.seat: s.percent_above for at, s in scored})
    public = _report(history, reveal, entrants, rounds)
    seats = sorted({seat for played in rounds for seat in played.above})
    full = replace(
        public,
        gallery=entrants,
        progress=[(Who(seat), progress.of_seat(seat, rounds)) for seat in seats],
    )
    tries = progress.tries_of(history)
    stories = {
        standing.seat: Story(
            score,
            reveal.expected_rolls,
            standing.place,
            standing.left,
            public.bands,
            crowd.band_of(score.percent_above),
            number if public.gallery else None,
            progress.of_seat(standing.seat, rounds),
            tries[standing.seat],
        )
        for number, (standing, score) in enumerate(scored, 1)
    }
    marks = commentary.marks(history, reveal.ghost_roll)
    marks += [Mark(step.seq, step.label) for step in public.interventions]
    verdicts = commentary.verdicts(history, reveal.optimum, reveal.expected_rolls)
    if history.round.held:  # The other three parts are the facilitator's alone.
        return Debrief(full, held.happened(history, True), held.stories(history), marks, verdicts)
    return Debrief(full, public, stories, marks, verdicts)


def _report(
    history: History, reveal: Reveal, entrants: list[Entrant], rounds: list[Played]
) -> Report:
    race: Race = history.round.state
    seats = [(entrant.who.seat if entrant.who else 0, entrant) for entrant in entrants]
    named = nameable({seat: entrant.skill_place for seat, entrant in seats}, NAMED)
    likely = nameable({seat: -entrant.win_share for seat, entrant in seats}, NAMED)
    shown = {seat: entrant if seat in named else _unnamed(entrant) for seat, entrant in seats}
    by_wins = sorted(shown, key=lambda seat: (-shown[seat].win_share, seat))[:NAMED]
    winners = [entrant for entrant in entrants if entrant.roll and entrant.place == 1]
    ceiling = crowd.ceiling(race.boards.values(), reveal.optimum)
    return Report(
        **asdict(held.happened(history, held=False)),
        optimum=reveal.optimum,
        fewest_rolls=reveal.expected_rolls,
        ghost_roll=reveal.ghost_roll,
        proportional=reveal.proportional,
        proportional_rolls=expected_rolls(reveal.proportional, race.dice.weights),
        median_rolls=median(entrant.expected_rolls for entrant in entrants) if entrants else None,
        bands=crowd.bands((entrant.percent_above for entrant in entrants), reveal.expected_rolls),
        piles=crowd.piles(race.boards.values(), ceiling),
        pile_ceiling=ceiling,
        upset=bool(winners) and all(winner.skill_place > 1 for winner in winners),
        by_rolls=leaders(race.standings()),
        by_skill=[shown[seat] for seat in named],
        by_wins=[shown[seat] if seat in likely else _unnamed(shown[seat]) for seat in by_wins],
        gallery=list(shown.values()) if len(entrants) <= GALLERY else [],
        rounds=[played.comparison() for played in rounds],
        interventions=history.interventions(commentary.intervention),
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
