"""Entries to rows and back."""

from collections.abc import Iterable, Iterator
from typing import cast

import msgspec

from survival.rooms import models
from survival.rooms.history import History
from survival.rooms.log import EVENTS, Actor, Entry
from survival.rooms.state import RoomState


def entries(room_id: int, after: int = 0, until: int | None = None) -> Iterator[Entry]:
    rows = models.Event.objects.filter(room_id=room_id, seq__gt=after).order_by("seq")
    if until is not None:
        rows = rows.filter(seq__lte=until)
    for seq, at, actor, kind, data, key in rows.values_list(
        "seq", "at", "actor", "type", "data", "command_key"
    ):
        sender = int(actor) if actor.isdigit() else cast(Actor, actor)
        yield Entry(seq, at, sender, msgspec.json.decode(data, type=EVENTS[kind]), key)


def append(room_id: int, new: Iterable[Entry]) -> None:
    models.Event.objects.bulk_create(
        models.Event(
            room_id=room_id,
            seq=entry.seq,
            at=entry.at,
            type=entry.event.kind,
            actor=str(entry.actor),
            data=msgspec.json.encode(entry.event).decode(),
            command_key=entry.command_key,
        )
        for entry in new
    )


def history(room_id: int, state: RoomState, number: int) -> History:
    round = state.rounds[number - 1]
    played = entries(room_id, after=round.first_seq - 1, until=round.last_seq or state.seq)
    return History(round, list(played), state.rounds[: number - 1])
