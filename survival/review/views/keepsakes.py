"""A participant's page, to read or, with `?download`, as one file that needs no server."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.engine import tokens
from survival.review import keepsake
from survival.review.frame import date_of, readers_zone
from survival.rooms import codes
from survival.rooms.models import Seat
from survival.rooms.transport.access import DEVICE_COOKIE, secret_for
from survival.rooms.views.lookup import own_room


@never_cache
@require_safe
def own(request: HttpRequest, code: str) -> HttpResponse:
    secret = secret_for(request, request.COOKIES.get(DEVICE_COOKIE, ""))
    seat = get_object_or_404(Seat, room__code=codes.tidy(code), device=tokens.digest(secret))
    device_key = tokens.device_key(seat.room.code, secret)
    return _page(request, seat, device_key, reverse("join", args=[seat.room.code]))


@login_required
@never_cache
@require_safe
def for_seat(request: HttpRequest, code: str, seat: int) -> HttpResponse:
    """For a facilitator to print for someone who has no phone."""
    room = own_room(request, code)
    back = reverse("act_for", args=[room.code, seat])
    return _page(request, get_object_or_404(room.seats, number=seat), "", back)


def _page(request: HttpRequest, seat: Seat, device_key: str, back: str) -> HttpResponse:
    folded, kept = keepsake.make(seat.room, seat.number, device_key)
    if folded.state.seats[seat.number].removed:
        raise Http404
    moment = date_of(seat.room, folded)
    when = {"moment": moment, "day": moment.astimezone(readers_zone(request)).date()}
    context = {"seat": seat, "kept": kept, "back": back, **when}
    if "download" not in request.GET:
        return render(request, "review/keepsake.html", context)
    styles = (settings.RESOURCES / "static/review/keepsake.css").read_text("utf-8")
    response = render(request, "review/keepsake_file.html", {**context, "styles": styles})
    response["Content-Disposition"] = 'attachment; filename="survival.html"'
    return response
