"""Several rooms side by side, as a page and as one file."""

from collections.abc import Sequence
from typing import TypeVar

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.engine import figures
from survival.engine.round_events import RoundEnded
from survival.engine.rounds import scores
from survival.engine.wording import Phrase
from survival.review import comparing
from survival.review.comparing import Compared
from survival.review.exports import comparison, regions, spreadsheets
from survival.review.exports.files import MEDIA_TYPES
from survival.rooms.models import Event, Room
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate

_TRIES_SHOWN = 4
T = TypeVar("T")


@login_required
@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    codes, led = _codes(request), Room.objects.led_by(request.user).real()
    too_many = len(codes) > comparing.MOST_ROOMS
    chosen = [] if too_many else _chosen(request, codes)
    compared = comparing.side_by_side(chosen)
    played = Event.objects.filter(room__in=led, type=RoundEnded.kind).values("room")
    scored = {each.room.pk for rows in compared.values() for each in rows}
    context = {
        "rooms": led.filter(pk__in=played).order_by("-created", "-pk"),
        "codes": codes,
        "separator": regions.separator(request),
        "too_many": too_many,
        "most": comparing.MOST_ROOMS,
        "games": [_table(rows) for rows in compared.values()],
        "unscored": [room for room in chosen if room.pk not in scored],
    }
    return render(request, "review/compare.html", context)


@login_required
@never_cache
@require_safe
def download(request: HttpRequest, format: str) -> HttpResponse:
    codes, separator = _codes(request), request.GET.get("separator", "comma")
    known = format in ("csv", "xlsx") and separator in spreadsheets.SEPARATORS
    if not known or len(codes) > comparing.MOST_ROOMS:
        raise Http404
    sheet = comparison.sheet(comparing.side_by_side(_chosen(request, codes)))
    if format == "csv":
        file = spreadsheets.as_csv(sheet, separator)
    else:
        file = spreadsheets.as_xlsx({"rooms": sheet})
    attachment = f'attachment; filename="survival-rooms.{format}"'
    return HttpResponse(file, MEDIA_TYPES[format], headers={"Content-Disposition": attachment})


def _codes(request: HttpRequest) -> list[str]:
    return list(dict.fromkeys(code.upper() for code in request.GET.getlist("room")))


def _chosen(request: HttpRequest, codes: list[str]) -> list[Room]:
    named = [own_room(request, code) for code in codes]
    rehearsals = Room.objects.filter(pk__in=[room.pk for room in named]).rehearsals()
    left_out = set(rehearsals.values_list("pk", flat=True))
    return [room for room in named if room.pk not in left_out]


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
            for each in rows
        ],
    }


def _say(phrase: Phrase | None) -> str:
    return phrase.render(translate) if phrase else ""
