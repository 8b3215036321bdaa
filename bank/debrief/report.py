"""Puts the debrief together, once for the facilitator and once for a shared screen."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bank.debrief import talking, turning_points
from bank.debrief.grades import Graded
from bank.debrief.network import Network, network
from bank.debrief.reading import Reading, read_through
from bank.debrief.turning_points import Point
from bank.play import real_chips
from bank.play.recap import Recap, recap, starting_position
from bank.play.state import Bank
from bank.rulebooks import Rulebook, explaining, puzzles
from bank.solver import advice
from bank.solver.planner import PAPER_PACE
from survival.rooms import patience
from survival.rooms.game import Debrief, Mark
from survival.rooms.history import History, Intervention
from survival.rooms.log import Millis
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase, Who

T = TypeVar("T")

CURVE_POINTS = 240
ROUNDS_COMPARED = 6
SHOWN_MISTAKES = 4
# After this long, the exchanges that are left are not graded.
SOLVING_SECONDS = 12


class Comparison(Struct):
    number: int
    elapsed: Millis
    recap: Recap
    classic: bool
    # As those of the round that is being explained.
    same_rules: bool


class Silos(Struct):
    tables: int
    # The play time at which a piece first crossed between tables, and how many trades did so.
    first_crossing: Millis | None
    crossings: int


class Lesson(Struct):
    """How a round under other rules than the classic ones can be won."""

    title: Phrase
    rules: Rulebook
    paragraphs: list[Phrase]
    # How often the shortest play that is known uses each rule.
    uses: tuple[int, ...] | None
    proven: bool


class RecordNotes(Struct):
    """How far the record of a round with real chips can be trusted."""

    recounts: int
    # More people survived than it has dominoes for.
    incomplete: bool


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
    # None with real chips. The safe players in `curve` are not known then either, and stay at 0.
    network: Network | None
    questions: list[Phrase]
    lesson: Lesson | None
    record: RecordNotes | None
    # The facilitator's alone: every exchange, with who was in it.
    exchanges: list[tuple[Graded, list[Who]]] = []


def explain(history: History) -> Debrief:
    bank: Bank = history.round.state
    # The figures that every slide needs come first, and the grades get the time that is left.
    lesson, _ = _lesson(bank), bank.outlook
    with patience.limited(SOLVING_SECONDS):
        return _explain(history, read_through(history), lesson)


def _lesson(bank: Bank) -> Lesson | None:
    if not (rules := bank.settings.rules):
        return None
    start = starting_position(bank)
    paragraphs = explaining.lesson(start)
    if puzzles.of(rules) and advice.outlook(start).winnable is False:
        warning = Phrase("This deal could not be won. Here is the idea, for a deal that can be.")
        paragraphs = [warning, *paragraphs]
    uses, proven = advice.uses(start), recap(bank).proven
    return Lesson(explaining.title(rules), rules, paragraphs, uses, proven)


def _explain(history: History, reading: Reading, lesson: Lesson | None) -> Debrief:
    bank: Bank = history.round.state
    seats = list(bank.hands())
    traders = None if bank.real_chips else network(seats, reading.ties)
    public = _report(history, reading, traders.for_the_wall() if traders else None, lesson)
    full = replace(
        public,
        survivors=[Who(seat) for seat in seats if bank.players[seat].safe],
        network=traders,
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


def _report(
    history: History, reading: Reading, network: Network | None, lesson: Lesson | None
) -> Report:
    round = history.round
    bank: Bank = round.state
    played = [r for r in (*history.earlier, round) if r.started.game == round.started.game]
    points = turning_points.in_play(history, reading)
    stepped_in = history.interventions(partial(turning_points.intervention, round.started))
    interventions = turning_points.that_stood(history, stepped_in)
    mistakes = [graded for graded in reading.graded if graded.is_mistake]
    mistakes.sort(key=lambda graded: (graded.grade != "fatal", -graded.wasted))
    crossed = reading.firsts["crossing"].elapsed if reading.crossings else None
    silos = Silos(len(set(round.silos.values())), crossed, reading.crossings)
    recounts = sum(line.is_miscount for line in bank.record)
    safe = 0 if bank.real_chips else bank.safe
    return Report(
        silos=silos if round.silos else None,
        jokers=bank.settings.jokers,
        rounds=[_comparison(r, bank) for r in played[-ROUNDS_COMPARED:]],
        left_undone=talking.left_undone(reading, bank),
        survivors=[],
        curve=_thinned([*reading.curve, (round.clock.spent, bank.pool.domino, safe)]),
        best_curve=_thinned(_best_curve(bank, round.clock.spent, len(reading.graded))),
        grades=Counter(graded.grade for graded in reading.graded if not graded.undone),
        grade_strip="".join(g.grade[0].upper() if g.undone else g.grade[0] for g in reading.graded),
        mistakes=mistakes[:SHOWN_MISTAKES],
        points=points,
        interventions=interventions,
        turning_points=turning_points.most_important(history, points, interventions),
        network=network,
        questions=talking.questions(reading, bank, network),
        lesson=lesson,
        record=RecordNotes(recounts, real_chips.is_incomplete(bank)) if bank.real_chips else None,
    )


def _comparison(round: Round, latest: Bank) -> Comparison:
    bank: Bank = round.state
    same_rules = bank.rulebook == latest.rulebook
    return Comparison(round.number, round.clock.spent, recap(bank), bank.has_formula, same_rules)


def _best_curve(bank: Bank, duration: Millis, exchanges: int) -> list[tuple[Millis, int]]:
    usual = max(PAPER_PACE, bank.settings.queue_seconds) * 1000
    pace = duration / exchanges if exchanges else usual
    at, curve = starting_position(bank), [(0, 0)]
    while at.pool.domino < bank.headcount and (
        move := patience.if_ready(partial(advice.best_move, at), None)
    ):
        at = at.after(move)
        curve.append((round(len(curve) * pace), at.pool.domino))
    return curve


def _thinned(points: Sequence[T]) -> Sequence[T]:
    step = -(-len(points) // CURVE_POINTS)
    return [*points[:-1:step], points[-1]]
