"""A participant's way in: a code, a name, a seat. Only a POST ever takes a seat."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from survival.engine import limits, tokens
from survival.engine.wording import Refusal
from survival.people.joining.devices import device_secret, remember_device
from survival.people.joining.preloading import phone_files
from survival.rooms import codes
from survival.rooms.live.hub import hub
from survival.rooms.models import Room, Seat
from survival.rooms.seats import rows
from survival.rooms.seats.commands import Join, MoveSeat
from survival.rooms.seats.store import AlreadySeated
from survival.rooms.store import storage
from survival.rooms.transport.access import second_secret
from survival.rooms.transport.guessing import TooManyGuesses
from survival.rooms.views.lookup import room_by_code, valid_link
from survival.rooms.views.screen import live_screen
from survival.web.catalogues import translate


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    if code := codes.tidy(request.GET.get("code", "")):
        return redirect("join", code)
    return render(request, "people/joining/enter_code.html")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Asks for a name, or shows the game to a device that has a seat. `?another` adds a second."""
    try:
        room = room_by_code(request, code)
    except TooManyGuesses as refusal:
        return _wrong_code(request, code, refusal.render(translate), 429)
    if room is None:
        return _wrong_code(request, code, gettext("No room has this code. Check it and try again."))
    secret = device_secret(request)
    devices = {1: tokens.digest(secret), 2: tokens.digest(second_secret(secret))}
    taken = rows.seated(room.pk, devices.values())
    players = [number for number, device in devices.items() if device in taken]
    if len(players) > ("another" in request.GET):
        if request.method == "POST" or "another" in request.GET:
            return redirect("join", room.code)
        return _phone(request, room, players)
    if room.closed:
        return _wrong_code(request, code, gettext("This room is closed to play."), 403)
    free = devices[2] if players == [1] else devices[1]
    return remember_device(_ask_name(request, room, free, bool(players)), secret)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def move_seat(request: HttpRequest, token: str) -> HttpResponse:
    link, secret, error = valid_link("seat", token), device_secret(request), ""
    seat = link.room.seats.get(number=link.seat or 0)
    places = _places_for(seat, secret)
    by_number = {str(sitting.number): own for own, sitting in places.items() if sitting}
    place = by_number.get(request.POST.get("give_up", "")) if len(places) > 1 else min(places)
    if request.method == "POST" and place:
        try:
            hub.perform(link.room, MoveSeat(seat.number, link.token, tokens.digest(place)))
            return remember_device(redirect("join", link.room.code), secret)
        except Refusal as refusal:
            error = refusal.render(translate)
    context = {"seat": seat, "to_give_up": [sitting for sitting in places.values() if sitting]}
    page = render(request, "people/joining/move_seat.html", {**context, "error": error})
    return remember_device(page, secret)


def _places_for(seat: Seat, secret: str) -> dict[str, Seat | None]:
    """The secret of each place on this device that the seat can take, and who would give it up."""
    places = {tokens.digest(own): own for own in (secret, second_secret(secret))}
    if seat.device in places:
        return {places[seat.device]: None}
    seated = Seat.objects.filter(room_id=seat.room_id, device__in=places).order_by("number")
    return {places[sitting.device]: sitting for sitting in seated} or {secret: None}


def _phone(request: HttpRequest, room: Room, players: list[int]) -> HttpResponse:
    """`players` says which of the device's two places have a seat."""
    shared = len(players) > 1
    slides = not shared and _shows_slides(request, room)
    query = {"role": "player", **({"player": 2} if players == [2] else {})}
    page = {"scanned": _scanned(request), "slides": slides, "shared": shared}
    return live_screen(
        request, "rooms/phone.html", room, {**query, **({"slides": 1} if slides else {})}, **page
    )


def _ask_name(request: HttpRequest, room: Room, device: str, sharing: bool) -> HttpResponse:
    name, error = request.POST.get("name", "")[: 10 * limits.NAME_LENGTH], ""
    if request.method == "POST":
        try:
            with suppress(AlreadySeated):
                hub.perform(room, Join(name, device, table=_scanned(request)))
            chosen = f"?slides={request.GET['slides'] == '1':d}" if "slides" in request.GET else ""
            return HttpResponseRedirect(reverse("join", args=[room.code]) + chosen)
        except Refusal as refusal:
            error = refusal.render(translate)
    context = {"room": room, "name": name, "error": error, "sharing": sharing}
    context["upcoming"] = phone_files(not sharing and _shows_slides(request, room))
    return render(request, "people/joining/enter_name.html", context, status=400 if error else 200)


def _shows_slides(request: HttpRequest, room: Room) -> bool:
    """As the participant chose, or else if the room's agenda is for a remote call."""
    if "slides" in request.GET:
        return request.GET["slides"] == "1"
    return storage.is_remote(room.pk)


def _scanned(request: HttpRequest) -> int | None:
    """The table whose own QR code led here."""
    table = request.GET.get("table", "")
    return int(table) if table.isdecimal() and len(table) < 4 else None


def _wrong_code(request: HttpRequest, code: str, error: str, status: int = 404) -> HttpResponse:
    context = {"code": code[:20], "error": error}
    return render(request, "people/joining/enter_code.html", context, status=status)
