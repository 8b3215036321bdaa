"""The page on which someone reads their own personal code, or replaces it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from survival.people.joining.devices import device_secret, places
from survival.people.joining.room_pages import room_page
from survival.people.personal_codes import rows, secrets
from survival.rooms.models import Room
from survival.web import network


@room_page
def own_code(request: HttpRequest, room: Room) -> HttpResponse:
    """Only the seat's own device opens it. A shared one first asks which player is looking."""
    players = {device: str(n) for n, device in places(device_secret(request)).items()}
    seats = {players[s.device]: s for s in room.seats.filter(device__in=players).order_by("number")}
    if not seats:
        raise Http404
    seat = seats.get(request.GET.get("player", min(seats) if len(seats) == 1 else ""))
    if seat is None:
        return render(request, "people/personal_codes/whose.html", {"room": room, "seats": seats})
    if request.method == "POST":
        rows.end(room.pk, seat=seat.number)
        return redirect(f"{request.path}?player={players[seat.device]}&new")
    context = {
        "room": room,
        "seat": seat,
        "personal": secrets.spaced(rows.of_seat(room.pk, seat.number)),
        "room_code": secrets.spaced(room.code),
        "address": network.reachable_origin(request).url.partition("://")[2],
    }
    return render(request, "people/personal_codes/own.html", context)
