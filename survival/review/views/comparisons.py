"""Several rooms side by side, as a page and as one file."""

from collections.abc import Sequence
from typing import TypeVar
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.engine import figures, slow_work
from survival.engine.round_events import RoundEnded
from survival.engine.rounds import scores
from survival.engine.wording import Phrase, Refusal
from survival.review import comparing
from survival.review.by_label import dots
from survival.review.by_label.tries import ENOUGH_GROUPS
from survival.review.comparing import Compared
from survival.review.exports import comparison, regions, spreadsheets
from survival.review.exports.files import MEDIA_TYPES
from survival.review.series import choosing, filing
from survival.rooms.models import Event, Room
from survival.rooms.store.damage import Damaged
from survival.web.catalogues import translate

_TRIES_SHOWN = 4
T = TypeVar("T")


@login_required
@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    led, chosen = Room.objects.led_by(request.user).real(), _chosen(request)
    compared = comparing.side_by_side(chosen or [])
    played = Event.objects.filter(room__in=led, type=RoundEnded.kind).values("room")
    scored = {each.room for rows in compared.by_game.values() for each in rows}
    filed, offered = filing.among(led), led.filter(pk__in=played).order_by("-created", "-pk")
    context = {
        "rooms": [(room, filed.get(room.pk)) for room in slow_work.paced(offered)],
        "all_series": filing.counted(each.series for each in filed.values()),
        "series": request.GET.get("series", ""),
        "codes": {*_codes(request), *(room.code for room in chosen or [])},
        "separator": regions.separator(request),
        "too_many": chosen is None,
        "most": comparing.MOST_ROOMS,
        "enough": ENOUGH_GROUPS,
        "games": [_table(rows) for rows in compared.by_game.values()],
        "has_labels": any(e.filed.label for rows in compared.by_game.values() for e in rows),
        "damaged": compared.damaged,
        "query": _without(request, compared.damaged, chosen or []),
        "unscored": [r for r in chosen or [] if r not in scored and r not in compared.damaged],
    }
    return render(request, "review/compare.html", context)


@login_required
@never_cache
@require_safe
def download(request: HttpRequest, format: str) -> HttpResponse:
    name, separator = request.GET.get("table", "rooms"), request.GET.get("separator", "comma")
    known = format in ("csv", "xlsx") and separator in spreadsheets.SEPARATORS
    if not known or name not in comparison.SHEETS or (chosen := _chosen(request)) is None:
        raise Http404
    compared = comparing.side_by_side(chosen)
    if compared.damaged:  # A file could not say that they are missing.
        raise Damaged
    if format == "csv":
        file = spreadsheets.as_csv(comparison.SHEETS[name](compared.by_game), separator)
    else:
        file = spreadsheets.as_xlsx(
            {n: make(compared.by_game) for n, make in comparison.SHEETS.items()}
        )
    attachment = f'attachment; filename="survival-{name}.{format}"'
    return HttpResponse(file, MEDIA_TYPES[format], headers={"Content-Disposition": attachment})


def _codes(request: HttpRequest) -> list[str]:
    return list(dict.fromkeys(code.upper() for code in request.GET.getlist("room")))


def _chosen(request: HttpRequest) -> list[Room] | None:
    """Without rehearsals. None if there are too many."""
    if len(codes := _codes(request)) > comparing.MOST_ROOMS:
        return None
    led = Room.objects.led_by(request.user)
    try:
        named = choosing.rooms(led, codes, request.GET.get("series", ""))
    except Refusal:
        raise Http404 from None
    left_out = set(led.rehearsals().values_list("pk", flat=True))
    chosen = [room for room in named if room.pk not in left_out]
    return chosen if len(chosen) <= comparing.MOST_ROOMS else None


def _without(request: HttpRequest, damaged: list[Room], chosen: list[Room]) -> str:
    """The same choice of rooms for the downloads, which a damaged one would stop."""
    whole = [("room", room.code) for room in chosen if room not in damaged]
    return urlencode(whole) if damaged else request.GET.urlencode()


def _table(rows: list[Compared]) -> dict[str, object]:
    """With many tries, the first few and the last."""
    columns = min(_TRIES_SHOWN, max(len(each.progress.tries) for each in rows))

    def shown(tries: Sequence[T]) -> list[T]:
        return [*tries[: columns - 1], *tries[columns - 1 :][-1:]]

    # By room and column: what sets that try apart from the others in its column.
    apart: dict[tuple[int, int], list[Phrase]] = {}
    for at in range(columns):
        tried = {e.room.pk: shown(e.attempts)[at] for e in rows if at < len(e.attempts)}
        for room, words in zip(tried, scores.differences(list(tried.values())), strict=True):
            apart[room, at] = words

    def cells(each: Compared) -> list[dict[str, object] | None]:
        found: list[dict[str, object] | None] = [
            {
                "try": t,
                "percent": figures.percent(t.percent / 100, language=translate.language),
                "setup": t.setup.render(translate),
                "result": (t.explained or t.result).render(translate),
                "apart": [
                    words.render(translate) for words in apart[each.room.pk, at] + attempt.changes
                ],
            }
            for at, (t, attempt) in enumerate(
                shown([*zip(each.progress.tries, each.attempts, strict=True)])
            )
        ]
        return found + [None] * (columns - len(found))

    return {
        "title": rows[0].progress.title.render(translate),
        "meaning": rows[0].progress.meaning.render(translate),
        "higher_is_better": rows[0].progress.higher_is_better,
        "panels": dots.panels(rows),
        "columns": range(1, columns + 1),
        "more_tries": any(len(each.progress.tries) > columns for each in rows),
        "alike": not any(apart.values()),
        "changed": any(attempt.changes for each in rows for attempt in shown(each.attempts)),
        "rows": [
            {
                "compared": each,
                "cells": cells(each),
                "change": _say(each.progress.change),
                "changed": _say(each.progress.changed),
            }
            for each in slow_work.paced(rows)
        ],
    }


def _say(phrase: Phrase | None) -> str:
    return phrase.render(translate) if phrase else ""
