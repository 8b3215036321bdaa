"""A teacher's practice links: making one, seeing who has tried, and taking that away."""

from contextlib import suppress
from datetime import datetime

import msgspec
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from knockmdown.models import Practice
from knockmdown.play.settings import Setup
from knockmdown.practice import rules, screens
from knockmdown.solver.advice import percent_above
from survival.accounts.identity import signed_in
from survival.engine.log import read
from survival.engine.wording import Refusal
from survival.review.exports import regions, spreadsheets
from survival.review.exports.files import MEDIA_TYPES
from survival.review.exports.sheets import Cell, Sheet
from survival.rooms import editing
from survival.rooms.store import erasing
from survival.rooms.store.sweeping import erase_deleted_text
from survival.rooms.transport.protocol import decode
from survival.rooms.views import qr
from survival.web import network
from survival.web.catalogues import translate

_FIGURES = ("board", "expected_rolls", "percent_above_optimum")
_COLUMNS = (
    *("name", "tries"),
    *(f"{which}_{figure}" for which in ("first", "best") for figure in _FIGURES),
    *("best_after_seeing_optimum", "last_try"),
)


class NewLink(msgspec.Struct, forbid_unknown_fields=True):
    setup: Setup = Setup()
    terms: rules.Terms = rules.Terms()


@login_required
@never_cache
@require_safe
def links(request: HttpRequest) -> HttpResponse:
    own = (
        Practice.objects.filter(owner=signed_in(request))
        .annotate(people=Count("pupils"))
        .order_by("-pk")
    )
    listed = [
        {"id": each.pk, "people": each.people, "practice": screens.of_practice(each)}
        for each in own
    ]
    page = {"links": listed, "public": network.is_public(network.reachable_origin(request).url)}
    return _page(request, "links", page)


@login_required
@require_POST
def create(request: HttpRequest) -> HttpResponse:
    try:
        asked = read(decode(request.body), NewLink)
        return JsonResponse(
            {"id": rules.create(signed_in(request).pk, asked.setup, asked.terms).pk}
        )
    except Refusal as refusal:
        return JsonResponse({"error": refusal.render(translate)})


@login_required
@never_cache
@require_safe
def results(request: HttpRequest, id: int) -> HttpResponse:
    practice = _own(request, id)
    if "json" in request.GET:
        return JsonResponse(_results(practice))
    origin = network.reachable_origin(request)
    address = origin.url + reverse("knockmdown:practise", args=[practice.token])
    link = {"address": address, "qr": qr.data_uri(address), "public": network.is_public(origin.url)}
    own = {"id": practice.pk, "stored": rules.terms_of(practice), "warning": origin.warning}
    csv = {"separator": regions.separator(request)}
    return _page(request, "results", {**_results(practice), **link, **own, **csv})


@login_required
@require_POST
def change(request: HttpRequest, id: int) -> HttpResponse:
    try:
        practice = _own(request, id)
        stored = rules.change(practice, _changes(practice, decode(request.body)))
    except Refusal as refusal:
        return JsonResponse(editing.refused(refusal, translate))
    return JsonResponse({**_results(_own(request, id)), "stored": stored})


@login_required
@require_POST
def remove_pupil(request: HttpRequest, id: int, number: int) -> HttpResponse:
    practice = _own(request, id)
    with suppress(Refusal):  # The whole link has just been deleted.
        rules.remove(practice, number)
    erase_deleted_text()
    return JsonResponse(_results(practice))


@login_required
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    erasing.delete(Practice.objects.filter(pk=_own(request, id).pk))
    erase_deleted_text()
    return redirect("knockmdown:practice_links")


@login_required
@never_cache
@require_safe
def download(request: HttpRequest, id: int, format: str) -> HttpResponse:
    practice, separator = _own(request, id), request.GET.get("separator", "comma")
    if format not in ("csv", "xlsx") or separator not in spreadsheets.SEPARATORS:
        raise Http404
    sheet = Sheet(_COLUMNS, [_cells(practice, row) for row in screens.class_list(practice)])
    name = f"{slugify(practice.title, allow_unicode=True)[:40] or 'practice'}.{format}"
    return HttpResponse(
        spreadsheets.as_csv(sheet, separator)
        if format == "csv"
        else spreadsheets.as_xlsx({"practice": sheet}),
        MEDIA_TYPES[format],
        headers={"Content-Disposition": content_disposition_header(True, name) or ""},
    )


def _changes(practice: Practice, body: object) -> dict[str, editing.Change]:
    """An editor says what it had loaded. A program may just name the terms that it wants."""
    if "changes" in (wanted := read(body, dict[str, object])):
        return editing.read_changes(body)
    present = rules.terms_of(practice)
    return {name: editing.Change(present.get(name), value) for name, value in wanted.items()}


def _cells(practice: Practice, row: screens.PupilRow) -> list[Cell]:
    if not (row.first and row.best and row.latest):
        return [row.name, 0, *[None] * (len(_COLUMNS) - 2)]

    def figures(tried: screens.TryView) -> list[Cell]:
        above = round(percent_above(tried.expected_rolls, practice.fewest_rolls), 6)
        return [msgspec.json.encode(tried.board).decode(), tried.expected_rolls, above]

    last = datetime.fromisoformat(row.latest)
    return [
        row.name,
        row.tries,
        *figures(row.first),
        *figures(row.best),
        int(row.after_optimum),
        last,
    ]


def _results(practice: Practice) -> dict[str, object]:
    shown = {
        "practice": screens.of_practice(practice),
        "pupils": screens.class_list(practice),
        "optimum": screens.TryView(practice.optima[0], practice.fewest_rolls),
    }
    return dict(msgspec.to_builtins(shown))


def _page(request: HttpRequest, name: str, page: dict[str, object]) -> HttpResponse:
    data = {**msgspec.to_builtins(page), "games": ["knockmdown"]}
    return render(request, f"knockmdown/practice/{name}.html", {"page": data})


def _own(request: HttpRequest, id: int) -> Practice:
    return get_object_or_404(Practice, owner=signed_in(request), pk=id)
