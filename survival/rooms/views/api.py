"""What a program needs before it opens a socket. These calls use tokens and never cookies."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST
from msgspec import Struct

from survival.accounts.identity import signed_in, token_required
from survival.engine.log import read
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.live.opening import open_room
from survival.rooms.transport.guessing import TooManyGuesses
from survival.rooms.transport.protocol import decode


class NewRoom(Struct, forbid_unknown_fields=True):
    title: str = ""


@token_required
@require_POST
def rooms(request: HttpRequest) -> HttpResponse:
    try:
        room = open_room(signed_in(request), read(body_of(request), NewRoom).title)
    except Refusal as refusal:
        return refused(refusal)
    return JsonResponse({"code": room.code}, status=201)


def body_of(request: HttpRequest) -> object:
    if request.content_type != "application/json":
        raise Refusal("A message must be JSON.")
    return decode(request.body or "{}")


def refused(refusal: Refusal, **more: object) -> HttpResponse:
    statuses = {TooManyGuesses: 429, NotSaved: 503}
    status = next((code for kind, code in statuses.items() if isinstance(refusal, kind)), 400)
    return JsonResponse({"error": str(refusal), **more}, status=status)
