"""The replay's page, and the positions that it asks for."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.engine import screens
from survival.engine.directory import Directory
from survival.engine.room_round import RoomRound
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import as_at
from survival.review import folding, replay
from survival.review.folding import Folded
from survival.review.frame import room_page, script_data, whole_number
from survival.rooms.store import directory
from survival.rooms.views.lookup import own_room
from survival.workshops.chat.store import with_messages


@login_required
@never_cache
@require_safe
def page(request: HttpRequest, code: str, number: int) -> HttpResponse:
    room = own_room(request, code)
    folded = folding.of(room)
    round = _round(folded, number)
    listed = _directory(room.pk, folded, round)
    snapshot = Snapshot(folded.state, listed)
    span = replay.seqs(folded, round)
    table = _table(request, round)
    at = min(max(whole_number(request.GET.get("at")) or 0, span[0]), span[-1])
    data = script_data(
        folded,
        timeline=screens.encode(replay.timeline(folded, round, table), snapshot),
        positions=screens.encode(replay.positions(folded, listed, round, [at], table), snapshot),
    )
    return room_page(request, "replay", room, folded, page=data, number=number)


@login_required
@never_cache
@require_safe
def positions(request: HttpRequest, code: str, number: int) -> HttpResponse:
    room = own_room(request, code)
    folded = folding.of(room)
    round = _round(folded, number)
    listed = _directory(room.pk, folded, round)
    span = replay.seqs(folded, round)
    wanted = {whole_number(seq) or 0 for seq in request.GET.get("at", "").split(",")}
    if len(wanted) > replay.batch_size(folded) or not all(seq in span for seq in wanted):
        return HttpResponseBadRequest()
    found = replay.positions(folded, listed, round, wanted, _table(request, round))
    return HttpResponse(screens.encode(found, Snapshot(folded.state, listed)), "application/json")


def _directory(room_id: int, folded: Folded, round: RoomRound) -> Directory:
    listed = with_messages(room_id, directory.load(room_id), replay.seqs(folded, round))
    return as_at(folded.state, listed, round.first_seq)


def _table(request: HttpRequest, round: RoomRound) -> int:
    asked = whole_number(request.GET.get("table"))
    return asked if asked and asked in round.tables else min(round.tables)


def _round(folded: Folded, number: int) -> RoomRound:
    if not 1 <= number <= len(folded.state.rounds) or not folded.state.rounds[number - 1].tables:
        raise Http404
    return folded.state.rounds[number - 1]
