"""A facilitator's pages, and the projector's."""

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt, xframe_options_sameorigin
from django.views.decorators.http import require_http_methods, require_safe

from survival.accounts.identity import signed_in
from survival.engine import tokens
from survival.engine.game import GAMES
from survival.engine.wording import Refusal
from survival.rooms.links.commands import AcceptCohost
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.store import directory
from survival.rooms.tables.events import TablesSet
from survival.rooms.views import qr
from survival.rooms.views.lookup import own_room, valid_link
from survival.rooms.views.screen import game_facts, live_screen
from survival.web import network
from survival.web.catalogues import translate


@login_required
@never_cache
@require_safe
@xframe_options_sameorigin
def dashboard(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    if room.closed:
        return redirect("review", room.code)
    query = {"role": "facilitator"}
    page = {"code": room.code, "setup": room.setup, "facts": game_facts()}
    return _with_joining(request, "rooms/dashboard.html", room, query, **page)


@login_required
@never_cache
@require_safe
@xframe_options_sameorigin
def act_for(request: HttpRequest, code: str, seat: int) -> HttpResponse:
    """The phone screen of a seat whose player has no phone, or a dead one."""
    room = own_room(request, code)
    get_object_or_404(room.seats, number=seat)
    return live_screen(request, "rooms/phone.html", room, {"seat": seat})


@login_required
@never_cache
@require_safe
def seat_qr(request: HttpRequest, code: str, seat: int) -> HttpResponse:
    return _link_as_qr(request, code, "move_seat", kind="seat", seat=seat)


@login_required
@never_cache
@require_safe
def banker_qr(request: HttpRequest, code: str) -> HttpResponse:
    return _link_as_qr(request, code, "banker", kind="banker")


@login_required
@never_cache
@require_safe
def table_cards(request: HttpRequest, code: str) -> HttpResponse:
    """A card to print for each table, whose QR code seats people there."""
    room, origin = own_room(request, code), network.reachable_origin(request)
    address, named = origin.url + reverse("join", args=[room.code]), directory.load(room.pk).tables
    latest = room.events.filter(type=TablesSet.kind).order_by("seq").last()
    tables = msgspec.json.decode(latest.data, type=TablesSet).tables if latest else 1
    cards = [
        {"number": n, "name": named.get(n, ""), "qr": qr.data_uri(f"{address}?table={n}")}
        for n in range(1, tables + 1)
        if tables > 1
    ]
    page = {"cards": cards, "code": room.code, "origin": origin.url, "warning": origin.warning}
    return render(request, "rooms/tables/cards.html", {"room": room, "page": page})


@xframe_options_exempt
@never_cache
@require_safe
def projector(request: HttpRequest, token: str) -> HttpResponse:
    """The one page that a presentation may embed. A facilitator's browser can use a clicker."""
    link = valid_link("projector", token)
    query = {"role": "projector", "key": link.token}
    leads = Room.objects.led_by(request.user).filter(pk=link.room_id).exists()
    clicker = f"/live/{link.room.code}/?role=facilitator" if leads else None
    return _with_joining(request, "rooms/projector.html", link.room, query, clicker=clicker)


@never_cache
@require_safe
def banker(request: HttpRequest, token: str) -> HttpResponse:
    """It says nothing of the room, not even its title or its code."""
    link = valid_link("banker", token)
    games = [name for name, game in GAMES.items() if game.with_real_chips]
    # Entries wait under the room's name, so that they are still sent if the link is replaced.
    outbox = f"banker {tokens.digest(f'{link.room_id} {link.room.created}')}"
    page = {"live": f"/live/{link.token}/?role=banker", "games": games, "outbox": outbox}
    return render(request, "rooms/banker.html", {"page": page})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def become_cohost(request: HttpRequest, token: str) -> HttpResponse:
    link = valid_link("cohost", token)
    if request.method == "POST" and request.user.is_authenticated:
        try:
            hub.perform(link.room, AcceptCohost(link.token, signed_in(request).pk))
            return redirect("dashboard", link.room.code)
        except Refusal as refusal:
            messages.error(request, refusal.render(translate))
    return render(request, "rooms/become_cohost.html", {"room": link.room})


def _link_as_qr(request: HttpRequest, code: str, page: str, **which: object) -> HttpResponse:
    link = get_object_or_404(own_room(request, code).links.valid(), **which)
    address = network.reachable_origin(request).url + reverse(page, args=[link.token])
    return HttpResponse(qr.svg(address), content_type="image/svg+xml")


def _with_joining(
    request: HttpRequest, template: str, room: Room, query: dict[str, str], **page: object
) -> HttpResponse:
    """A screen that shows the QR code. With `?joining`, only that, for one that is already open."""
    origin = network.reachable_origin(request)
    address = origin.url + reverse("join", args=[room.code])
    joining = {
        "origin": origin.url,
        "warning": origin.warning,
        "public": network.is_public(origin.url),
        "qr": qr.data_uri(address),
    }
    if "joining" in request.GET:
        return JsonResponse(joining)
    return live_screen(request, template, room, query, **joining, **page)
