"""A link's results and its marks, as files."""

from datetime import datetime

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from knockmdown.models import Practice
from knockmdown.practice.teachers import class_list, gradebooks
from knockmdown.practice.teachers.class_list import PupilRow, TryView
from knockmdown.practice.teachers.links import own_link
from knockmdown.solver.advice import percent_above
from survival.people.lists.listed import Listed
from survival.review.exports import spreadsheets
from survival.review.exports.files import MEDIA_TYPES
from survival.review.exports.sheets import Cell, Sheet

_FIGURES = ("board", "expected_rolls", "percent_above_optimum")
_RESULTS = (
    *("name", "tries"),
    *(f"{which}_{figure}" for which in ("first", "best") for figure in _FIGURES),
    *("best_after_seeing_optimum", "last_try"),
)
_MARKS = ("name", "id", "email", "group", "tries", "mark")


@login_required
@never_cache
@require_safe
def results(request: HttpRequest, id: int, format: str) -> HttpResponse:
    practice = own_link(request, id)
    rows = class_list.rows(practice)
    sheet = Sheet(_RESULTS, [_results(practice, row) for row in rows])
    if practice.own_spinners:
        spinners = (_as_json(row.spinner.weights) if row.spinner else None for row in rows)
        cells = [[*own, spinner] for own, spinner in zip(sheet.rows, spinners, strict=True)]
        sheet = Sheet((*_RESULTS, "weights"), cells)
    return _file(practice, f".{format}", _written(request, "practice", sheet, format))


@login_required
@never_cache
@require_safe
def marks(request: HttpRequest, id: int, format: str) -> HttpResponse:
    practice, shape = own_link(request, id), request.GET.get("for")
    rows = class_list.rows(practice)
    if shape is None:
        sheet = Sheet(_MARKS, [_marks(row, row.listed or Listed(row.name)) for row in rows])
        return _file(practice, f"-marks.{format}", _written(request, "marks", sheet, format))
    if shape not in gradebooks.SHAPES or format != "csv":
        raise Http404
    return _file(practice, f"-{shape}.csv", gradebooks.SHAPES[shape](rows).as_csv(practice.title))


def _results(practice: Practice, row: PupilRow) -> list[Cell]:
    if not (row.first and row.best and row.latest):
        return [row.name, 0, *[None] * (len(_RESULTS) - 2)]

    def figures(tried: TryView) -> list[Cell]:
        above = round(percent_above(tried.expected_rolls, practice.fewest_rolls), 6)
        return [_as_json(tried.board), tried.expected_rolls, above]

    boards, last = figures(row.first) + figures(row.best), datetime.fromisoformat(row.latest)
    return [row.name, row.tries, *boards, int(row.after_optimum), last]


def _marks(row: PupilRow, person: Listed) -> list[Cell]:
    return [row.name, person.id, person.email, person.group, row.tries, row.mark]


def _as_json(numbers: object) -> str:
    return msgspec.json.encode(numbers).decode()


def _written(request: HttpRequest, name: str, sheet: Sheet, format: str) -> bytes:
    separator = request.GET.get("separator", "comma")
    if format not in ("csv", "xlsx") or separator not in spreadsheets.SEPARATORS:
        raise Http404
    if format == "csv":
        return spreadsheets.as_csv(sheet, separator)
    return spreadsheets.as_xlsx({name: sheet})


def _file(practice: Practice, ending: str, content: bytes) -> HttpResponse:
    name = (slugify(practice.title, allow_unicode=True)[:40] or "practice") + ending
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(content, MEDIA_TYPES[ending.rpartition(".")[2]], headers=headers)
