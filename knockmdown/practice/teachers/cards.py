"""Cards to print and hand out, each with a pupil's personal code and a QR code that holds it."""

from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from knockmdown.practice import personal_codes
from knockmdown.practice.teachers.links import own_link
from survival.engine import figures, slow_work
from survival.engine.wording import Refusal
from survival.people.lists.listed import Listed
from survival.people.personal_codes.secrets import spaced
from survival.rooms.seats.names import likeness
from survival.rooms.views import qr
from survival.web import network

CARDS_AT_ONCE = 200


@login_required
@never_cache
@require_safe
def cards(request: HttpRequest, id: int) -> HttpResponse:
    practice, origin = own_link(request, id), network.reachable_origin(request)
    pupils = practice.pupils.order_by("pk")
    if "pupil" in request.GET:
        pupils = pupils.filter(pk=figures.whole_in(request.GET["pupil"]) or 0)
    people = [(pupil.pk, pupil.as_listed() or Listed(pupil.name)) for pupil in pupils]
    people.sort(key=lambda each: (likeness(each[1].group), likeness(each[1].name)))
    batch = Paginator(people, CARDS_AT_ONCE).get_page(request.GET.get("page"))
    codes: dict[int, str] = {}
    with suppress(Refusal):  # The whole link has just been deleted.
        codes = personal_codes.codes_of(practice, [id for id, _ in batch])
    address = origin.url + reverse("knockmdown:practise", args=[practice.token])
    drawn = [
        {"person": person, "code": spaced(codes[id]), "qr": _qr(address, codes[id])}
        for id, person in slow_work.paced(batch)
        if id in codes
    ]
    context = {"practice": practice, "address": address, "warning": origin.warning}
    context |= {"cards": drawn, "batch": batch}
    return render(request, "knockmdown/practice/cards.html", context)


def _qr(address: str, code: str) -> SafeString:
    """A browser sends no server what follows the #, so no log has the code."""
    return SafeString(qr.inline_svg(f"{address}#{code}"))
