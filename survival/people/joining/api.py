"""A program's way in. It is asked nothing, so a name that is taken gets the seat's number."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from msgspec import Struct

from survival.engine import tokens
from survival.engine.log import BotKind, TableNumber, read
from survival.engine.wording import Refusal
from survival.people.joining.commands import Arrive
from survival.people.privacy.agreeing import AgreementNeeded, terms
from survival.rooms.live.hub import hub
from survival.rooms.views.api import body_of, refused
from survival.rooms.views.lookup import room_by_code


class NewSeat(Struct, forbid_unknown_fields=True):
    name: str
    bot: BotKind | None = None
    table: TableNumber | None = None
    agreed: bool = False


@csrf_exempt
@require_POST
def seats(request: HttpRequest, code: str) -> HttpResponse:
    try:
        room = room_by_code(request, code)
        if room is None:
            return JsonResponse({"error": "No room has this code."}, status=404)
        asked, secret = read(body_of(request), NewSeat), tokens.new_secret()
        device = tokens.digest(secret)
        try:
            hub.perform(
                room, Arrive(asked.name, device, asked.bot, asked.table, agreed=asked.agreed)
            )
        except AgreementNeeded as refusal:
            return refused(refusal, notices=[notice.text for notice in terms(room.pk).notices])
    except Refusal as refusal:
        return refused(refusal)
    seat = room.seats.get(device=device)
    return JsonResponse({"seat": seat.number, "name": seat.name, "token": secret}, status=201)
