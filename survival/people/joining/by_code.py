"""Saying who one is with a personal code, typed or scanned from a name card."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from survival.engine import limits
from survival.engine.wording import Refusal
from survival.people import names
from survival.people.joining.devices import device_secret, remember_device
from survival.people.joining.room_pages import room_page
from survival.people.joining.store import WrongCode
from survival.people.joining.taking_up import by_typed_code, take_up
from survival.people.models import Guest
from survival.people.personal_codes import card_tokens, rows, secrets
from survival.rooms.models import Room
from survival.web.catalogues import translate


@room_page
def come_back(request: HttpRequest, room: Room) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, room)
    typed, name = request.POST.get("personal", ""), _name(request)
    try:
        try:
            guest = secrets.guess(request, room.code, typed, partial(rows.holder, room.pk))
        except secrets.NameNeeded:
            if not name:
                raise
            guest = secrets.guess(request, room.code, typed, partial(_bearer, room, name), name)
    except secrets.TooManyWrongCodes as refusal:
        return _ask(request, room, refusal, 429)
    if guest is None:
        return _ask(request, room, WrongCode(), 404)
    return by_typed_code(request, room, guest)


@room_page
def name_card(request: HttpRequest, room: Room, token: str) -> HttpResponse:
    """A card that was printed under another secret key still works, as a typed code does."""
    code, find = card_tokens.code_in(token), partial(rows.holder, room.pk)
    try:
        signed = card_tokens.is_signed(room.code, token)
        guest = find(code) if signed else secrets.guess(request, room.code, code, find)
    except secrets.TooManyWrongCodes as refusal:
        return _ask(request, room, refusal, 429)
    if guest is None:
        stale = Refusal("This name card no longer works. Ask the facilitator for a new one.")
        return _ask(request, room, stale, 404)
    return take_up(request, room, guest)


def _bearer(room: Room, name: str, code: str) -> Guest | None:
    if (guest := rows.holder(room.pk, code)) is None:
        return None
    seated = room.seats.filter(number=guest.seat or 0).values_list("name", flat=True).first() or ""
    own = guest.name, seated, seated.removesuffix(f" ({guest.seat})")
    return guest if names.name_key(name) in map(names.name_key, filter(None, own)) else None


def _name(request: HttpRequest) -> str:
    return request.POST.get("name", "")[: 10 * limits.NAME_LENGTH].strip()


def _ask(
    request: HttpRequest, room: Room, refusal: Refusal | None = None, status: int = 200
) -> HttpResponse:
    context = {
        "room": room,
        "error": refusal and refusal.render(translate),
        "personal": request.POST.get("personal", "")[:20],
        "name": _name(request),
        "asks_name": status == 429 or bool(_name(request)),
    }
    page = render(request, "people/joining/come_back.html", context, status=status)
    return remember_device(page, device_secret(request))
