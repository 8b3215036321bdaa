"""What a program needs before it opens a socket. These calls use tokens and never cookies."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from msgspec import Struct

from survival.accounts.identity import signed_in, token_required
from survival.engine import tokens
from survival.engine.log import BotKind, TableNumber, read
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.live.hub import hub
from survival.rooms.live.opening import open_room
from survival.rooms.seats.commands import Join
from survival.rooms.transport.guessing import TooManyGuesses
from survival.rooms.transport.protocol import decode
from survival.rooms.views.lookup import room_by_code


class NewRoom(Struct, forbid_unknown_fields=True):
    title: str = ""


class NewSeat(Struct, forbid_unknown_fields=True):
    name: str
    bot: BotKind | None = None
    table: TableNumber | None = None


@token_required
@require_POST
def rooms(request: HttpRequest) -> HttpResponse:
    try:
        room = open_room(signed_in(request), read(_body(request), NewRoom).title)
    except Refusal as refusal:
        return _refused(refusal)
    return JsonResponse({"code": room.code}, status=201)


@csrf_exempt
@require_POST
def seats(request: HttpRequest, code: str) -> HttpResponse:
    try:
        room = room_by_code(request, code)
        if room is None:
            return JsonResponse({"error": "No room has this code."}, status=404)
        asked, secret = read(_body(request), NewSeat), tokens.new_secret()
        hub.perform(room, Join(asked.name, tokens.digest(secret), asked.bot, asked.table))
    except Refusal as refusal:
        return _refused(refusal)
    seat = room.seats.get(device=tokens.digest(secret))
    return JsonResponse({"seat": seat.number, "name": seat.name, "token": secret}, status=201)


def _body(request: HttpRequest) -> object:
    if request.content_type != "application/json":
        raise Refusal("A message must be JSON.")
    return decode(request.body or "{}")


def _refused(refusal: Refusal) -> HttpResponse:
    statuses = {TooManyGuesses: 429, NotSaved: 503}
    status = next((code for kind, code in statuses.items() if isinstance(refusal, kind)), 400)
    return JsonResponse({"error": str(refusal)}, status=status)
