"""Finding the room that a request is about, if the asker may know of it."""

import time

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from survival.rooms import codes
from survival.rooms.links.events import LinkKind
from survival.rooms.models import Link, Room
from survival.rooms.seats import rows
from survival.rooms.transport.guessing import guesses
from survival.web.network import client_address, is_proxied


def room_by_code(request: HttpRequest, typed: str) -> Room | None:
    """Raises `TooManyGuesses`."""
    code, address = codes.tidy(typed), client_address(request)
    time.sleep(guesses.turn(address, code, is_proxied(request)))
    if room := rows.room(code):
        guesses.found(address, code)
    return room


def own_room(request: HttpRequest, code: str) -> Room:
    """Someone else's room looks the same as no room at all."""
    room = get_object_or_404(Room.objects.led_by(request.user), code=codes.tidy(code))
    guesses.found(client_address(request), room.code)
    return room


def valid_link(kind: LinkKind, token: str) -> Link:
    link = Link.objects.valid().filter(kind=kind, token=codes.tidy(token)).first()
    if link is None:
        raise Http404
    return link
