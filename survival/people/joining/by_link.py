"""Moving a seat to a new phone, by the facilitator's link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_http_methods

from survival.engine import tokens
from survival.engine.wording import Refusal
from survival.people.joining.commands import TakeOver
from survival.people.joining.devices import device_secret, remember_device
from survival.people.privacy.agreeing import has_agreed, terms, was_never_asked
from survival.rooms.live.hub import hub
from survival.rooms.models import Seat
from survival.rooms.transport.access import second_secret
from survival.rooms.views.lookup import valid_link
from survival.web.catalogues import translate


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@xframe_options_sameorigin
def move_seat(request: HttpRequest, token: str) -> HttpResponse:
    link, secret, error = valid_link("seat", token), device_secret(request), ""
    seat = link.room.seats.get(number=link.seat or 0)
    places = _places_for(seat, secret)
    by_number = {str(sitting.number): own for own, sitting in places.items() if sitting}
    place = by_number.get(request.POST.get("give_up", "")) if len(places) > 1 else min(places)
    if request.method == "POST" and place:
        agreed = has_agreed(request, link.room_id)
        move = TakeOver(seat.number, link.token, tokens.digest(place), agreed=agreed)
        try:
            hub.perform(link.room, move)
            return remember_device(redirect("join", link.room.code), secret)
        except Refusal as refusal:
            error = refusal.render(translate)
    is_new = was_never_asked(hub.snapshot(link.room).state, seat.number)
    context = {
        "seat": seat,
        "to_give_up": [sitting for sitting in places.values() if sitting],
        "terms": terms(link.room_id) if is_new else None,
        "error": error,
    }
    page = render(request, "people/joining/move_seat.html", context)
    return remember_device(page, secret)


def _places_for(seat: Seat, secret: str) -> dict[str, Seat | None]:
    """The secret of each place on this device that the seat can take, and who would give it up."""
    places = {tokens.digest(own): own for own in (secret, second_secret(secret))}
    if seat.device in places:
        return {places[seat.device]: None}
    seated = Seat.objects.filter(room_id=seat.room_id, device__in=places).order_by("number")
    return {places[sitting.device]: sitting for sitting in seated} or {secret: None}
