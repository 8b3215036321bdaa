"""Erasing one person: finding them, saying what goes and what stays, and doing it."""

from collections.abc import Mapping

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from survival.accounts.identity import signed_in
from survival.engine import typed_text
from survival.engine.directory import Directory
from survival.engine.wording import Refusal
from survival.people.erasing import elsewhere
from survival.people.erasing.commands import EraseListed, EraseSeat
from survival.people.lists.listed import Listed
from survival.review import folding, people
from survival.review.frame import room_page, whole_number
from survival.review.people import Known
from survival.rooms.live.hub import hub
from survival.rooms.seats.names import likeness
from survival.rooms.store import directory
from survival.rooms.store.sweeping import erase_deleted_text
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate

PEOPLE_A_PAGE = 50
_MOST_WORDS = 12


@login_required
@never_cache
@require_safe
def choose(request: HttpRequest, code: str) -> HttpResponse:
    """With `seat` or `listed`, it asks whether to erase that person."""
    room = own_room(request, code)
    folded, listed = folding.of(room), people.with_list(room.pk, directory.load(room.pk))
    everyone = people.everyone(folded.state, listed)
    if chosen := next((each for each in everyone if _is_meant(each, request.GET)), None):
        round = None if room.closed else folded.state.open_round
        return room_page(
            request,
            "erase_person",
            room,
            folded,
            row=_row(chosen, listed),
            playing=round and chosen.seat in round.players,
            lists=elsewhere.saved_lists(signed_in(request), _as_listed(chosen)),
        )
    typed = request.GET.get("q", "").strip()
    words = likeness(typed_text.tidy(typed)).split()[:_MOST_WORDS]
    found = [each for each in everyone if not words or _has_all(words, each, listed)]
    paged = Paginator(found, PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    rows = [_row(each, listed) for each in paged]
    return room_page(request, "erase", room, folded, typed=typed, paged=paged, rows=rows)


@login_required
@require_POST
def erase(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    seat, number = (whole_number(request.POST.get(name)) for name in ("seat", "listed"))
    try:
        if not (seat or number):
            raise Refusal("Choose whom to erase.")
        hub.perform(room, EraseSeat(seat) if seat else EraseListed(number or 0))
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
    else:
        erase_deleted_text()
        messages.success(request, gettext("That person has been erased from this room."))
    return redirect("choose_erasure", room.code)


def _is_meant(person: Known, asked: Mapping[str, object]) -> bool:
    if "seat" in asked:
        return person.seat is not None and asked["seat"] == str(person.seat)
    return person.on_list is not None and asked.get("listed") == str(person.on_list.listed)


def _as_listed(person: Known) -> Listed:
    own = person.on_list
    return Listed(own.name, own.id, own.email) if own else Listed(person.name)


def _has_all(words: list[str], person: Known, listed: Directory) -> bool:
    own, seat_name = _as_listed(person), listed.name(person.seat) if person.seat else ""
    text = likeness(f"{own.name} {own.id} {own.email} {seat_name}")
    return all(word in text for word in words)


def _row(person: Known, listed: Directory) -> dict[str, object]:
    """`details` tell namesakes apart."""
    own, seat_name = _as_listed(person), listed.name(person.seat) if person.seat else person.name
    other_name = "" if seat_name == person.name else seat_name
    details = other_name, listed.groups.get(person.group or 0), own.id, own.email
    return {"person": person, "details": [each for each in details if each]}
