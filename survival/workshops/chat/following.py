"""What the rest of a room's life does to its talk."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from survival.engine.log import Entry, GameEvent
from survival.engine.round_events import RoundStarted
from survival.engine.state import RoomState
from survival.people.erasing.events import SeatErased
from survival.rooms.admin.events import Anonymised
from survival.rooms.seats.events import Joined, Readmitted, Renamed
from survival.rooms.tables.events import SeatedAt, TablesSet
from survival.workshops.chat.state import Chat, Talk, with_typed

T = TypeVar("T")


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    talk = Talk.of(after)
    match event := entry.event:
        case GameEvent() if seat := event.speaker():
            talk, _ = with_typed(after, entry, seat, "note")
        case GameEvent() if muting := event.muting():
            talk = talk.with_muting(muting)
        case RoundStarted() if talk.muted and not talk.allowed:
            talk = replace(talk, muted={})  # Without a chat there is nowhere left to unmute.
        case Joined(seat) | Readmitted(seat) if talk.chats:
            talk = _arrived(talk, after, seat)
        case SeatedAt(seat, table) if talk.chats and table != before.seats[seat].table:
            talk = _arrived(talk, after, seat)
        case TablesSet() if talk.chats and (before.tables, after.tables) != (1, 1):
            talk = _afresh(talk, entry, _shared_plan(talk, before, after))
        case Anonymised():
            talk = _afresh(talk, entry, {})
        case SeatErased(seat):
            talk = replace(_forgotten(_arrived(talk, after, seat), seat), revised=entry.seq)
        case Renamed(seat) if seat in talk.lately:
            talk = replace(talk, revised=entry.seq)
        case _:
            return after
    return after.with_part(talk)


def _arrived(talk: Talk, room: RoomState, seat: int) -> Talk:
    so_far = len(talk.chat(room.seats[seat].table).lines)
    return replace(talk, missed={**talk.missed, seat: so_far})


def _afresh(talk: Talk, entry: Entry, chats: Mapping[int, Chat]) -> Talk:
    return replace(talk, chats=chats, missed={}, began=entry.seq, revised=entry.seq)


def _shared_plan(talk: Talk, before: RoomState, after: RoomState) -> dict[int, Chat]:
    """A plan that the whole room has made goes with everyone to their tables."""
    plan = talk.chat(1).plan if before.tables == 1 else ()
    return dict.fromkeys(range(1, after.tables + 1), Chat(plan=plan)) if plan else {}


def _forgotten(talk: Talk, seat: int) -> Talk:
    """The seat may pass to someone else."""

    def without(by_seat: Mapping[int, T]) -> dict[int, T]:
        return {other: value for other, value in by_seat.items() if other != seat}

    return replace(
        talk.without_points(seat),
        muted=without(talk.muted),
        silenced=without(talk.silenced),
        removals=without(talk.removals),
    )
