"""A participant's way in: a code, a name, a seat. Only a POST ever takes a seat."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from survival.engine import limits
from survival.engine.wording import Refusal
from survival.people.guests.groups import asked_on_joining
from survival.people.joining import name_form
from survival.people.joining.commands import Arrive, Namesakes
from survival.people.joining.devices import device_secret, places, remember_device
from survival.people.joining.preloading import phone_files
from survival.people.joining.room_pages import room_page
from survival.people.privacy.agreeing import has_agreed
from survival.rooms import codes
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.seats import rows
from survival.rooms.seats.store import NameTaken
from survival.rooms.store import storage
from survival.rooms.views.screen import live_screen
from survival.web.catalogues import translate


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    if code := codes.tidy(request.GET.get("code", "")):
        return redirect("join", code)
    return render(request, "people/joining/enter_code.html")


@xframe_options_sameorigin
@room_page
def join(request: HttpRequest, room: Room) -> HttpResponse:
    """Asks for a name, or shows the game to a device that has a seat. `?another` adds a second."""
    secret = device_secret(request)
    devices = places(secret)
    taken = rows.seated(room.pk, devices.values())
    players = [number for number, device in devices.items() if device in taken]
    if len(players) > ("another" in request.GET):
        if request.method == "POST" or "another" in request.GET:
            return redirect("join", room.code)
        return _phone(request, room, players)
    if room.closed:
        raise Refusal("This room is closed to play.")
    free = devices[2] if players == [1] else devices[1]
    return remember_device(_ask_name(request, room, free, bool(players)), secret)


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
            _arrive(request, room, name, device)
            chosen = f"?slides={request.GET['slides'] == '1':d}" if "slides" in request.GET else ""
            return HttpResponseRedirect(reverse("join", args=[room.code]) + chosen)
        except (NameTaken, Namesakes) as doubt:
            asked = {"room": room, "name": name, "taken": isinstance(doubt, NameTaken)}
            return render(request, "people/joining/is_it_you.html", asked)
        except Refusal as refusal:
            error = refusal.render(translate)
    context = {
        "room": room,
        "name": name,
        "error": error,
        "sharing": sharing,
        **name_form.extras(room.pk),
        "upcoming": phone_files(not sharing and _shows_slides(request, room)),
    }
    return render(request, "people/joining/enter_name.html", context, status=400 if error else 200)


def _arrive(request: HttpRequest, room: Room, name: str, device: str) -> None:
    somebody_else = "somebody_else" in request.POST
    arrive = Arrive(
        name,
        device,
        table=_scanned(request),
        group=_chosen_group(request, room),
        unless_taken=not somebody_else,
        somebody_else=somebody_else,
        agreed=has_agreed(request, room.pk),
    )
    try:
        hub.perform(room, arrive)
    except Refusal:
        # After a double tap, the first has taken the seat.
        if not rows.seated(room.pk, [device]):
            raise


def _chosen_group(request: HttpRequest, room: Room) -> int | None:
    chosen = request.POST.get("group")
    return (
        next((n for n in asked_on_joining(room.pk) if str(n) == chosen), None) if chosen else None
    )


def _shows_slides(request: HttpRequest, room: Room) -> bool:
    """As the participant chose, or else if the room's agenda is for a remote call."""
    if "slides" in request.GET:
        return request.GET["slides"] == "1"
    return storage.is_remote(room.pk)


def _scanned(request: HttpRequest) -> int | None:
    """The table whose own QR code led here."""
    table = request.GET.get("table", "")
    return int(table) if table.isdecimal() and len(table) < 4 else None
