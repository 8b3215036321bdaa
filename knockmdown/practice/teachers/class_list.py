"""Every pupil of a link, with their first board, their best and their mark."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from knockmdown.limits import Board
from knockmdown.models import Practice, Pupil, Try
from knockmdown.practice import marks, rules, spinners
from survival.engine import slow_work
from survival.people.lists.listed import Listed
from survival.rooms.seats.names import likeness


class TryView(Struct):
    board: Board
    expected_rolls: float


class OwnSpinner(Struct):
    weights: list[float]
    optimum: Board


class PupilRow(Struct):
    id: int
    name: str
    listed: Listed | None
    started: bool
    spinner: OwnSpinner | None
    tries: int = 0
    first: TryView | None = None
    # Of those that count, unless all were made after they could see the optimum.
    best: TryView | None = None
    after_optimum: bool = False
    latest: str | None = None
    mark: int = 0


class _Made(NamedTuple):
    """A try without its board, which is slow to read. The least of a pupil's is their best."""

    after_optimum: bool
    surplus: bool
    expected_rolls: float
    id: int


def rows(practice: Practice) -> list[PupilRow]:
    made, counting = defaultdict[int, list[_Made]](list), rules.tries_that_count(practice)
    tries = Try.objects.filter(pupil__practice=practice).order_by("pupil", "number")
    figures = tries.values_list("pupil", "number", *_Made._fields)
    for pupil, number, after, surplus, rolls, id in slow_work.paced(figures):
        made[pupil].append(_Made(after, surplus and number > counting, rolls, id))
    wanted = {each.id for own in made.values() for each in (own[0], min(own), own[-1])}
    whole = Try.objects.in_bulk(wanted)
    pupils = slow_work.paced(practice.pupils.order_by("pk"))
    found = [_row(pupil, made[pupil.pk], whole) for pupil in pupils]
    return sorted(found, key=lambda row: likeness(row.name))


def _row(pupil: Pupil, made: list[_Made], whole: Mapping[int, Try]) -> PupilRow:
    practice = pupil.practice
    row = PupilRow(pupil.pk, pupil.class_name, pupil.as_listed(), pupil.has_started, None)
    if pupil.spinner:
        optimum = spinners.moved(practice.optima[0], practice.settings["weights"], pupil.spinner)
        row.spinner = OwnSpinner(pupil.spinner, optimum)
    # Their tries may have been erased between the two queries.
    if made and made[0].id in whole:
        first, best, last = (whole[each.id] for each in (made[0], min(made), made[-1]))
        row.first, row.best = (TryView(tuple(t.board), t.expected_rolls) for t in (first, best))
        row.tries, row.latest = len(made), last.at.isoformat()
        row.after_optimum = best.after_optimum
        if not best.after_optimum:
            row.mark = marks.earned(best.expected_rolls, practice.fewest_rolls)
    return row
