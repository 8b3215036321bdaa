"""Agreement to the notices, without which nobody takes a new seat by themselves."""

from collections.abc import Sequence

from django.http import HttpRequest
from msgspec import Struct

from survival.engine import tokens
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.erasing.state import Nameless
from survival.people.privacy.events import Agreed, RoomNotice
from survival.people.privacy.notices import Notice, operators_notice, rooms_notice, what_is_kept


class AgreementNeeded(Refusal):
    def __init__(self) -> None:
        super().__init__("To take part, please read the notice and agree to it.")


class Terms(Struct, frozen=True):
    """What a page shows before someone takes a seat."""

    kept: str
    notices: Sequence[Notice]

    @property
    def required(self) -> bool:
        return any(notice.required for notice in self.notices)

    @property
    def mark(self) -> str:
        """A ticked box sends this, so that nobody agrees to words that they were not shown."""
        return tokens.digest(repr(self.notices))[:16]


def terms(room_id: int | None) -> Terms:
    """With no room, only the operator's."""
    both = operators_notice(), rooms_notice(room_id) if room_id else Notice()
    return Terms(what_is_kept(), [notice for notice in both if notice.text])


def has_agreed(request: HttpRequest, room_id: int) -> bool:
    return "agreed" in request.POST and request.POST["agreed"] == terms(room_id).mark


def was_never_asked(room: RoomState, seat: int) -> bool:
    """Whether whoever takes this seat over has not been through the join page for it."""
    return room.seat(seat).hosted or seat in Nameless.of(room).seats


def agreement(room: RoomState, seat: int, agreed: bool) -> list[Agreed]:
    """What the log records of a new seat, which is nothing unless agreement is required."""
    own, operator = RoomNotice.of(room), operators_notice().required
    if not (own.required or operator):
        return []
    if not agreed:
        raise AgreementNeeded
    return [Agreed(seat, own.seq if own.required else None, operator)]
