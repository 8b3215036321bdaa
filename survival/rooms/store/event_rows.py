"""Entries to rows and back.

Every commit runs these statements. They are plain SQL because the ORM takes longer to write them
than the database takes to run them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, cast

import msgspec
from django.db import connection

from survival.engine import slow_work
from survival.engine.log import EVENTS, Actor, Entry, Millis
from survival.engine.rounds import each_table
from survival.engine.rounds.history import History
from survival.engine.state import RoomState
from survival.rooms.models import Room

_COLUMNS = "seq, at, actor, type, data, command_key, table_number"
_ROWS_AT_ONCE = 100
_LAST_SEQ = 2**31 - 1


class Head(NamedTuple):
    seq: int
    heartbeat: Millis | None
    closed: bool


def lock(room_id: int) -> Head:
    """Hold the room until the transaction ends. On SQLite the transaction itself does."""
    holding = "FOR UPDATE" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT seq, heartbeat, closed FROM rooms_room WHERE id = %s {holding}", [room_id]
        )
        if (row := cursor.fetchone()) is None:
            raise Room.DoesNotExist
    return Head(*row)


def move_head(room_id: int, state: RoomState, now: Millis, running: bool) -> None:
    """What fell due long ago, such as the lock of an idle room, does not count as use today."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE rooms_room SET seq = %s, active_at = %s, heartbeat = %s WHERE id = %s",
            [state.seq, min(state.at, now), now if running else None, room_id],
        )


def entries(room_id: int, after: int = 0, until: int | None = None) -> Iterator[Entry]:
    return _read(room_id, "seq > %s AND seq <= %s", [after, _LAST_SEQ if until is None else until])


def of_kinds(room_id: int, kinds: Sequence[str]) -> Iterator[Entry]:
    return _read(room_id, f"type IN ({', '.join(['%s'] * len(kinds))})", kinds)


def _read(room_id: int, condition: str, values: Sequence[int | str]) -> Iterator[Entry]:
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT {_COLUMNS} FROM rooms_event WHERE room_id = %s AND {condition} ORDER BY seq",
            [room_id, *values],
        )
        rows = cursor.fetchall()
    for seq, at, actor, kind, data, key, table in slow_work.paced(rows):
        sender = int(actor) if actor.isdigit() else cast(Actor, actor)
        yield Entry(seq, at, sender, msgspec.json.decode(data, type=EVENTS[kind]), key, table)


def append(room_id: int, new: Iterable[Entry]) -> None:
    rows = (
        (room_id, e.seq, e.at, str(e.actor), e.event.kind, _data(e), e.command_key, e.table)
        for e in new
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            places = ", ".join(["(%s, %s, %s, %s, %s, %s, %s, %s)"] * len(batch))
            cursor.execute(
                f"INSERT INTO rooms_event (room_id, {_COLUMNS}) VALUES {places}",
                [value for row in batch for value in row],
            )


def histories_of(room_id: int, state: RoomState, number: int) -> dict[int, History]:
    round = state.rounds[number - 1]
    played = entries(room_id, after=round.first_seq - 1, until=round.last_seq or state.seq)
    return each_table.of(round, list(played), state.rounds[: number - 1])


def _data(entry: Entry) -> str:
    return msgspec.json.encode(entry.event).decode()
