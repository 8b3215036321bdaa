"""Puts the debrief together, once for the facilitator and once for a shared screen."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bank import solver
from bank.debrief import talking, turning_points
from bank.debrief.grades import Graded
from bank.debrief.network import Network, network
from bank.debrief.reading import Reading, read_through
from bank.debrief.turning_points import Point
from bank.play.recap import Recap, recap, starting_pool
from bank.play.state import Bank
from bank.solver.planner import PAPER_PACE
from survival.rooms.game import Debrief, Mark
from survival.rooms.history import History, Intervention
from survival.rooms.log import Millis
from survival.rooms.wording import Phrase, Who

T = TypeVar("T")

CURVE_POINTS = 240
ROUNDS_COMPARED = 6
SHOWN_MISTAKES = 4


class Comparison(Struct):
    number: int
    elapsed: Millis
    recap: Recap


class Silos(Struct):
    tables: int
    # The play time at which a piece first crossed between tables, and how many trades did so.
    first_crossing: Millis | None
    crossings: int


class Report(Struct):
    silos: Silos | None
    jokers: bool
    rounds: list[Comparison]
    left_undone: Phrase | None
    # Empty on a shared screen, where it would point at those who are not on it.
    survivors: list[Who]
    # Play time, dominoes and safe players.
    curve: Sequence[tuple[Millis, int, int]]
    # Play time and dominoes in a shortest game, played at this group's pace.
    best_curve: Sequence[tuple[Millis, int]]
    # Of the exchanges that stood.
    grades: dict[str, int]
    # One letter for each exchange: best, wasteful, fatal or ungraded, in capitals if undone.
    grade_strip: str
    mistakes: list[Graded]
    points: list[Point]
    interventions: list[Intervention]
    # The most important of those two.
    turning_points: list[Point]
    network: Network
    questions: list[Phrase]
    # The facilitator's alone: every exchange, with who was in it.
    exchanges: list[tuple[Graded, list[Who]]] = []


def explain(history: History) -> Debrief:
    round, reading = history.round, read_through(history)
    bank: Bank = round.state
    seats = list(bank.hands())
    public = _report(history, reading, network(seats, reading.ties, named=False))
    full = replace(
        public,
        survivors=[Who(seat) for seat in seats if bank.players[seat].safe],
        network=network(seats, reading.ties, named=True),
        exchanges=[(g, [Who(seat) for seat in reading.traders[g.seq]]) for g in reading.graded],
    )
    partners = Counter(seat for pair in reading.ties for seat in pair)
    return Debrief(
        full,
        public,
        {seat: talking.story(reading, bank, seat, partners[seat]) for seat in seats},
        [Mark(point.seq, point.label) for point in public.points]
        + [Mark(step.seq, step.label) for step in public.interventions],
        {graded.seq: graded.verdict() for graded in reading.graded},
    )


def _report(history: History, reading: Reading, network: Network) -> Report:
    round = history.round
    bank: Bank = round.state
    played = [r for r in (*history.earlier, round) if r.started.game == round.started.game]
    points = turning_points.in_play(history, reading)
    interventions = history.interventions(turning_points.intervention)
    mistakes = [graded for graded in reading.graded if graded.is_mistake]
    mistakes.sort(key=lambda graded: (graded.grade != "fatal", -graded.wasted))
    crossed = reading.firsts["crossing"].elapsed if reading.crossings else None
    silos = Silos(len(set(round.silos.values())), crossed, reading.crossings)
    return Report(
        silos=silos if round.silos else None,
        jokers=bank.settings.jokers,
        rounds=[
            Comparison(r.number, r.clock.spent, recap(r.state)) for r in played[-ROUNDS_COMPARED:]
        ],
        left_undone=talking.left_undone(reading, bank),
        survivors=[],
        curve=_thinned([*reading.curve, (round.clock.spent, bank.pool.domino, bank.safe)]),
        best_curve=_thinned(_best_curve(bank, round.clock.spent, len(reading.graded))),
        grades=Counter(graded.grade for graded in reading.graded if not graded.undone),
        grade_strip="".join(g.grade[0].upper() if g.undone else g.grade[0] for g in reading.graded),
        mistakes=mistakes[:SHOWN_MISTAKES],
        points=points,
        interventions=interventions,
        turning_points=turning_points.most_important(history, points, interventions),
        network=network,
        questions=talking.questions(reading, bank, network),
    )


def _best_curve(bank: Bank, duration: Millis, exchanges: int) -> list[tuple[Millis, int]]:
    usual = max(PAPER_PACE, bank.settings.queue_seconds) * 1000
    pace = duration / exchanges if exchanges else usual
    pool, curve = starting_pool(bank), [(0, 0)]
    while pool.domino < bank.headcount and (move := solver.best_move(pool, bank.settings.jokers)):
        pool = pool - move.pays + move.gets
        curve.append((round(len(curve) * pace), pool.domino))
    return curve


def _thinned(points: Sequence[T]) -> Sequence[T]:
    step = -(-len(points) // CURVE_POINTS)
    return [*points[:-1:step], points[-1]]
