"""A live room stores each round's chapter after its debrief. A reader stores any that it lacks."""

import hashlib
import logging
import zlib
from collections.abc import Collection, Iterator, Mapping

from django.db import Error as DatabaseError
from django.db import transaction

from survival.engine import slow_work
from survival.engine.room_round import RoomRound
from survival.engine.rounds.history import History
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.review import report
from survival.review.stored import blanks, edition, one_pass, outline
from survival.review.stored.models import StoredChapter
from survival.review.stored.outline import Sketch
from survival.rooms.models import Room
from survival.rooms.store import directory, event_rows, explained
from survival.rooms.store.damage import reading_log
from survival.system.logs import first_line

logger = logging.getLogger(__name__)


def of(room: Room) -> tuple[list[str], bytes]:
    """The games that were played, and the same as `report.build`."""
    with slow_work.alone((StoredChapter, room.pk)):
        with reading_log(room.pk):
            rounds, state = outline.of(event_rows.of_kinds(room.pk, outline.kinds()))
        keys = [_key(room.code, state, round) for round in rounds if round.debrief_key]
        stored = _read(room.pk)
        # With no chapter to show, only the fold can tell a damaged room from an unplayed one.
        if (missing := set(keys) - stored.keys()) or not keys:
            state, keys = _catch_up(room, stored, missing)
    games = sorted({each.started.game for each in rounds} | {r.started.game for r in state.rounds})
    whole = b"[%s]" % b",".join(stored[key] for key in keys)
    return games, blanks.filled(whole, Snapshot(state, directory.load(room.pk)))


def keep_up(room_id: int, code: str, state: RoomState) -> None:
    """Store the latest round's, and any that a reveal or an upgrade has outdated."""
    known = set(StoredChapter.objects.filter(room_id=room_id).values_list("key", flat=True))
    for round in slow_work.paced(reversed(state.rounds)):
        if round.ended and _key(code, state, round) not in known:
            _write(room_id, code, state, round)


def _catch_up(
    room: Room, stored: dict[str, bytes], missing: Collection[str]
) -> tuple[RoomState, list[str]]:
    """Adds to `stored`. It gives the room and its keys again, because the log may have grown."""

    def rounds() -> Iterator[tuple[RoomState, Mapping[int, History]]]:
        with reading_log(room.pk):
            yield from one_pass.rounds(event_rows.entries(room.pk))

    for state, played in rounds():
        if state.round and (key := _key(room.code, state, state.round)) in missing:
            stored[key] = _write(room.pk, room.code, state, state.round, played)
    ended = {_key(room.code, state, round): round for round in state.rounds if round.ended}
    # Such as a round whose answer was revealed only after the next had begun.
    for key in ended.keys() - stored.keys():
        stored[key] = _write(room.pk, room.code, state, ended[key])
    return state, list(ended)


def _key(code: str, state: RoomState, round: RoomRound | Sketch) -> str:
    """It has the room's code, because SQLite may give an id out again."""
    ranked = state.standings and bool(round.started.tables)
    depends_on = edition.digest(), code, round.debrief_key, ranked
    return hashlib.sha256(repr(depends_on).encode()).hexdigest()


def _read(room_id: int) -> dict[str, bytes]:
    found = {}
    for key, data in StoredChapter.objects.filter(room_id=room_id).values_list("key", "data"):
        try:
            found[key] = zlib.decompress(data)
        except zlib.error:
            logger.warning("Room %s has a damaged chapter, which is written anew", room_id)
    return found


def _write(
    room_id: int, code: str, state: RoomState, round: RoomRound, known: Mapping[int, History] = {}
) -> bytes:
    """A round that could not be explained is not stored, so that the next reader tries again."""
    played = known or event_rows.histories_of(room_id, state, round.number)
    debriefs = explained.if_possible((room_id, code), round, lambda: played)
    data = blanks.encode(report.chapter(state, blanks.stand_in(round), round, played, debriefs))
    if debriefs:
        _store(room_id, round.number, _key(code, state, round), data)
    return data


def _store(room_id: int, number: int, key: str, data: bytes) -> None:
    """A report can be read on a full disk too."""
    row = StoredChapter(room_id=room_id, round=number, key=key, data=zlib.compress(data, 1))
    try:
        with transaction.atomic():
            StoredChapter.objects.bulk_create(
                [row],
                update_conflicts=True,
                unique_fields=["room", "round"],
                update_fields=["key", "data"],
            )
    except DatabaseError as error:
        logger.warning("A chapter of room %s was not stored: %s", room_id, first_line(error))
