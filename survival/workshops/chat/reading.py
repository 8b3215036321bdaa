"""Older messages, a page at a time, for a screen that asks."""

from collections.abc import Mapping
from itertools import islice
from typing import Annotated, Any

from msgspec import Meta, Struct

from survival.engine.log import Actor, Millis, TableNumber, read
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Said, Who
from survival.workshops.chat.lines import Form
from survival.workshops.chat.screens import MessageView, messages
from survival.workshops.chat.state import Talk

PAGE = 30


class Wanted(Struct, frozen=True, forbid_unknown_fields=True):
    # A place. Without it, the page is the latest.
    before: Annotated[int, Meta(ge=0)] | None = None
    # Only a facilitator has the choice.
    table: TableNumber | None = None


class TypedView(Struct):
    # Its place among all that was typed in the room.
    place: int
    at: Millis
    who: Who
    table: int | None
    words: Said
    form: Form


def look_up(snapshot: Snapshot, asker: Actor, data: Mapping[str, Any]) -> object:
    talk, wanted = Talk.of(snapshot.state), read(data, Wanted)
    if isinstance(asker, int):
        return _own_chat(talk, asker, snapshot.state.require_present(asker).table, wanted)
    return _all_typed(talk, wanted)


def _own_chat(talk: Talk, seat: int, table: int, wanted: Wanted) -> list[MessageView]:
    talk.require_chat()
    lines = talk.chat(table).lines
    end = _end(len(lines), wanted)
    return messages(lines, max(end - PAGE, talk.missed.get(seat, 0)), end)


def _all_typed(talk: Talk, wanted: Wanted) -> list[TypedView]:
    """The newest first."""
    lines = ((n, talk.typed[n]) for n in reversed(range(_end(len(talk.typed), wanted))))
    chosen = ((n, line) for n, line in lines if wanted.table in (None, line.table))
    return [
        TypedView(place, line.at, Who(line.seat), line.table, Said(line.seq), line.form)
        for place, line in islice(chosen, PAGE)
    ]


def _end(count: int, wanted: Wanted) -> int:
    return count if wanted.before is None else min(count, wanted.before)
