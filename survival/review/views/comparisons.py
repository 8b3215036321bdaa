"""Several rooms side by side, as a page and as one file."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.catalogues import translate
from survival.review import comparing
from survival.review.comparing import Compared, Try
from survival.review.exports import regions, spreadsheets
from survival.review.exports.files import MEDIA_TYPES
from survival.rooms import figures
from survival.rooms.events import RoundEnded
from survival.rooms.models import Event, Room
from survival.rooms.views.lookup import own_room
from survival.rooms.wording import Phrase

_TRIES_SHOWN = 4


@login_required
@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    codes, led = _codes(request), Room.objects.led_by(request.user)
    too_many = len(codes) > comparing.MOST_ROOMS
    chosen = [] if too_many else [own_room(request, code) for code in codes]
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
    sheet = comparing.sheet(comparing.side_by_side([own_room(request, code) for code in codes]))
    if format == "csv":
        file = spreadsheets.as_csv(sheet, separator)
    else:
        file = spreadsheets.as_xlsx({"rooms": sheet})
    attachment = f'attachment; filename="survival-rooms.{format}"'
    return HttpResponse(file, MEDIA_TYPES[format], headers={"Content-Disposition": attachment})


def _codes(request: HttpRequest) -> list[str]:
    return list(dict.fromkeys(code.upper() for code in request.GET.getlist("room")))


def _table(rows: list[Compared]) -> dict[str, object]:
    """With many tries, the first few and the last."""
    columns = min(_TRIES_SHOWN, max(len(each.progress.tries) for each in rows))

    def cells(each: Compared) -> list[dict[str, object] | None]:
        tries = each.progress.tries
        shown = [*tries[: columns - 1], *tries[columns - 1 :][-1:]]
        found: list[dict[str, object] | None] = [
            {
                "try": t,
                "percent": figures.percent(t.percent / 100, language=translate.language),
                "setup": t.setup.render(translate),
                "result": (t.explained or t.result).render(translate),
            }
            for t in shown
        ]
        return found + [None] * (columns - len(found))

    return {
        "title": rows[0].progress.title.render(translate),
        "meaning": rows[0].progress.meaning.render(translate),
        "higher_is_better": rows[0].progress.higher_is_better,
        "columns": range(1, columns + 1),
        "more_tries": any(len(each.progress.tries) > columns for each in rows),
        "alike": all(a.first.is_like(b.first) for a in rows for b in rows),
        "rows": [
            {"compared": each, "cells": cells(each), "change": _change(each.progress.tries)}
            for each in rows
        ],
    }


def _change(tries: list[Try]) -> dict[str, object] | None:
    if len(tries) < 2:
        return None
    # Between the figures as they are shown, so that the words agree with the row.
    first, last = figures.rounded(tries[0].percent), figures.rounded(tries[-1].percent)
    if first == last:
        words = Phrase("No change")
    elif tries[-1].improvement > 0:
        words = Phrase("Better: from {first}% to {last}%", first=first, last=last)
    else:
        words = Phrase("Worse: from {first}% to {last}%", first=first, last=last)
    return {"words": words.render(translate), "fair": tries[-1].like_the_first}
