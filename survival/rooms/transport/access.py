"""From the headers of a live connection to its room and its viewer."""

import asyncio
from collections.abc import Mapping
from functools import partial
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from survival.accounts.identity import bearer_token, credential_of
from survival.engine import tokens
from survival.engine.log import Role
from survival.rooms import codes
from survival.rooms.live.hub import hub
from survival.rooms.live.room import LiveRoom
from survival.rooms.live.viewers import Dismissal, Revoked, Viewer
from survival.rooms.models import Link
from survival.rooms.store import database
from survival.rooms.transport.guessing import guesses
from survival.web.network import client_address, from_another_site, is_proxied

DEVICE_COOKIE = "device"


async def enter(scope: Mapping[str, Any]) -> tuple[LiveRoom, Viewer]:
    """Raises a `Dismissal`, or a plainer `Refusal` where a later try may work."""
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    if elsewhere := from_another_site(request):
        raise Dismissal(elsewhere.text, **elsewhere.values)
    code, address = codes.tidy(scope["url_route"]["kwargs"]["code"]), client_address(request)
    if wait := guesses.turn(address, code, is_proxied(request)):
        await asyncio.sleep(wait)
    # A banker's address has the link's token in place of the code, which would let anyone join.
    banks = request.GET.get("role") == Role.BANKER
    room = await hub.room(await database.read(partial(_code_behind, code)) if banks else code)
    guesses.found(address, code)
    try:
        return room, await _identify(request, room, code)
    except Dismissal:
        await room.submit(None)  # Another worker may have seated them a moment ago.
        return room, await _identify(request, room, code)


def secret_for(request: HttpRequest, device_secret: str) -> str:
    """Of the seat that a request means. Two people can share a device, each with a seat."""
    return second_secret(device_secret) if request.GET.get("player") == "2" else device_secret


def second_secret(device_secret: str) -> str:
    return f"{device_secret} second"


def _code_behind(token: str) -> str:
    link = Link.objects.filter(kind="banker", token=token).select_related("room").first()
    if link is None:
        raise Revoked
    return link.room.code


async def _identify(request: HttpRequest, room: LiveRoom, code: str) -> Viewer:
    role, seat = request.GET.get("role", "player"), request.GET.get("seat", "")
    if role == Role.PROJECTOR:
        viewer = Viewer(Role.PROJECTOR, token=codes.tidy(request.GET.get("key", "")))
    elif role == Role.BANKER:
        viewer = Viewer(Role.BANKER, token=code)
    elif role == Role.FACILITATOR or seat:
        credential = credential_of(request)
        user = await database.read(credential.holder)
        viewer = Viewer(
            Role.PLAYER if seat else Role.FACILITATOR,
            _number(seat),
            user=user.pk if user else None,
            credential=credential,
            table=_number(request.GET.get("table", "")),
        )
    else:
        secret = bearer_token(request) or secret_for(
            request, request.COOKIES.get(DEVICE_COOKIE, "")
        )
        device, directory = tokens.digest(secret), room.snapshot.directory
        device_key = tokens.device_key(directory.code, secret)
        viewer = Viewer(Role.PLAYER, directory.seat_of(device), device, device_key=device_key)
    viewer.with_slides = request.GET.get("slides") == "1"
    viewer.check(room.snapshot)
    return viewer


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 9 else None
