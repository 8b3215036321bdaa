"""Two ways to see the product with nobody else there."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from survival.accounts.identity import signed_in
from survival.engine.wording import Refusal
from survival.rehearsal import sample
from survival.review.archive.importing import store
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.seats.commands import AddSeat
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate


@login_required
@require_POST
def play_along(request: HttpRequest, code: str) -> HttpResponse:
    """A seat for the facilitator in a window of its own, dealt in at once if a round is open."""
    room, name = own_room(request, code), gettext("Preview")
    without_a_device = room.seats.filter(device="").order_by("number")
    try:
        if name not in without_a_device.values_list("name", flat=True):
            hub.perform(room, AddSeat(name, deal_in=True))
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("rooms")
    seat = next(
        (seat for seat in without_a_device if seat.name == name), None
    ) or without_a_device.latest("number")
    return redirect("act_for", room.code, seat.number)


@login_required
@require_POST
def sample_workshop(request: HttpRequest) -> HttpResponse:
    owner, title = signed_in(request), gettext("Sample workshop, played by bots")
    closed = Room.objects.filter(owner=owner, closed=True).order_by("pk")
    room = next((room for room in closed if room.title == title), None)
    return redirect("review", (room or store(sample.workshop(title), owner)).code)
