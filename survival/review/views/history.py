"""A facilitator's home: their rooms, and the way in for one that was played elsewhere."""

import secrets

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from survival.accounts.identity import signed_in
from survival.engine import limits
from survival.engine.game import GAMES
from survival.engine.wording import Refusal
from survival.review import room_list
from survival.review.archive.importing import import_archive
from survival.review.series import filing
from survival.rooms.links import handing_over
from survival.rooms.models import Room
from survival.web.catalogues import translate
from survival.workshops.agenda import library, opening, shipped

ROOMS_A_PAGE = 12


@login_required
@never_cache
@require_safe
def rooms(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("q", "").strip()
    led = Room.objects.led_by(request.user)
    series, filed = request.GET.get("series", "").strip(), filing.among(led)
    found = room_list.found(led, request.GET.dict())
    real = led.real()
    paged = Paginator(found.order_by("-created", "-pk"), ROOMS_A_PAGE).get_page(
        request.GET.get("page")
    )
    own = library.own(signed_in(request))
    context = {
        "typed": typed,
        "paged": paged,
        "on_every_page": paged.has_other_pages() and found.real().count(),
        "series": series,
        "all_series": filing.counted(each.series for each in filed.values()),
        "all_labels": filing.counted(each.label for each in filed.values()),
        # So that one tap opens one room, however often it is sent.
        "once": secrets.token_hex(8),
        "handed": handing_over.waiting_for(signed_in(request)),
        "summaries": room_list.summaries(list(paged), filed),
        "games": [
            (g.title.render(translate), reverse(f"{g.name}:prepare")) for g in GAMES.values()
        ],
        "posters": [] if real.exists() or typed else list(map(_poster, GAMES)),
        # An import or the sample workshop is closed, and is no sign of having led anything.
        "is_new": not (typed or led.filter(closed=False).exists()),
        "can_compare": real.count() > 1,
        "has_rehearsals": led.rehearsals().filter(owner=signed_in(request)).exists(),
        "agendas": [*own, *library.of_team(signed_in(request)), *library.of_survival()],
        "first_room": opening.opens_first_room(request),
        "usual_agenda": own[0].key if own else shipped.USUAL,
        "title_length": limits.TITLE_LENGTH,
        "retention_days": settings.RETENTION_DAYS,
    }
    return render(request, "review/rooms.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_room(request: HttpRequest) -> HttpResponse:
    problem = None
    if request.method == "POST":
        try:
            if (upload := request.FILES.get("archive")) is None:
                raise Refusal("Choose a file first.")
            room = import_archive(upload.read(limits.UPLOAD_BYTES + 1), signed_in(request))
            messages.success(request, gettext("The room was imported. It is closed to play."))
            return redirect("review", room.code)
        except Refusal as refusal:
            problem = refusal.render(translate)
    context = {"problem": problem, "megabytes": limits.UPLOAD_BYTES // 2**20}
    return render(request, "review/import.html", context, status=400 if problem else 200)


def _poster(game: str) -> dict[str, str]:
    """A game explained to someone who has no room yet."""
    premise, picture = GAMES[game].premise, f"{game}/poster.svg"
    return {
        "title": GAMES[game].title.render(translate),
        "premise": premise.render(translate) if premise else "",
        "picture": picture if (settings.RESOURCES / "static" / picture).exists() else "",
    }
