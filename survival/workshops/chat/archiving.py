"""Typed words that come from an archive, held to the same rules as those of a live room."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from survival.engine import limits
from survival.engine.feature import ErasingEvent
from survival.engine.log import Entry, Event, read
from survival.rooms.admin.events import Anonymised
from survival.workshops.chat.commands import clean_message
from survival.workshops.chat.events import Sent
from survival.workshops.chat.moderating import Removed


class KeptMessage(Struct, forbid_unknown_fields=True):
    text: str


def read_message(event: Event, data: dict[str, Any]) -> str:
    longest = limits.OFFER_NOTE_LENGTH
    if isinstance(event, Sent):
        longest = limits.PLAN_POINT_LENGTH if event.plan else limits.CHAT_LENGTH
    return clean_message(read(data, KeptMessage).text, longest)


def still_standing(said: Mapping[int, str], entries: Sequence[Entry]) -> dict[int, str]:
    """Without the words that a later event has removed or erased."""
    standing, seats, messages = dict[int, str](), set[int](), set[int]()
    for entry in reversed(entries) if said else ():
        match event := entry.event:
            case Anonymised():
                break
            case Removed(message=int(message)):
                messages.add(message)
            case Removed() | ErasingEvent():
                seats.update(event.involved())
            case _ if entry.seq in said:
                if event.speaker() not in seats and entry.seq not in messages:
                    standing[entry.seq] = said[entry.seq]
    return standing
