"""What each role is sent of a room: the fields of every feature's views for it, side by side."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, fields

from survival.engine import views
from survival.engine.feature import FEATURES
from survival.engine.log import Role
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import name_at
from survival.engine.views import NOT_LIVE, Live, Onlooker
from survival.engine.wording import Phrase, Said, WhichGroup, WhichTable, Who

_LARGE = (views.ForEveryone, views.ForLargeScreens)
# The whole views by the names of their types in the scripts, and what each is made of.
WHOLE_VIEWS: dict[str, tuple[type[Struct], ...]] = {
    "RoomView": (views.ForEveryone,),
    "LargeView": _LARGE,
    "ProjectorView": (*_LARGE, views.ForProjector),
    "FacilitatorView": (*_LARGE, views.ForFacilitator),
    "SeatView": (views.ForSeat,),
}
_NAMES = {Role.PROJECTOR: "ProjectorView", Role.FACILITATOR: "FacilitatorView"}


class Joined(NamedTuple):
    shape: type[Struct]
    shares: Sequence[Any]


def room_view(
    snapshot: Snapshot,
    role: Role,
    live: Live = NOT_LIVE,
    table: int | None = None,
    with_slides: bool = False,
    seated: int | None = None,
) -> Struct:
    """`table` is the one that these players sit at, or that this facilitator has opened."""
    shape, shares = joined(_NAMES.get(role, "LargeView" if with_slides else "RoomView"))
    onlooker = Onlooker(role, live, table, seated)
    return shape(*[value for share in shares for value in astuple(share.of(snapshot, onlooker))])


def tables_differ(snapshot: Snapshot) -> bool:
    """Whether players' shared view depends on where they are `seated`."""
    return any(f.tells_tables_apart and f.tells_tables_apart(snapshot.state) for f in FEATURES)


def seat_view(snapshot: Snapshot, seat: int, device_key: str = "") -> Struct:
    shape, shares = joined("SeatView")
    return shape(*[v for share in shares for v in astuple(share.of(snapshot, seat, device_key))])


@cache
def joined(name: str) -> Joined:
    """Two features that give one audience the same field are an error here."""
    shares = [v for feature in FEATURES for v in feature.views if issubclass(v, WHOLE_VIEWS[name])]
    own = [field for share in shares for field in fields(share)]
    if len({field.encode_name for field in own}) < len(own):
        raise TypeError(f"Two features give {name} the same field.")
    typed = [(field.name, field.type) for field in own]
    renamed = {field.name: field.encode_name for field in own}
    return Joined(msgspec.defstruct(name, typed, rename=renamed, module=__name__), shares)


def encode(view: object, snapshot: Snapshot) -> bytes:
    """A view as JSON, with names filled in and sentences left for the screen to translate."""

    def spell(value: object) -> object:
        if isinstance(value, Who):
            seat = snapshot.state.seats.get(value.seat)
            who = {"seat": value.seat, "name": snapshot.directory.name(value.seat)}
            return {**who, "bot": True} if seat and seat.bot else who
        if isinstance(value, Phrase):
            return value.as_sent()
        if isinstance(value, Said):
            return {"said": value.number, "text": snapshot.directory.said.get(value.number)}
        if isinstance(value, WhichGroup):
            return {"group": value.number, "name": snapshot.directory.groups.get(value.number, "")}
        if isinstance(value, WhichTable):
            name = name_at(snapshot.state, snapshot.directory, value.number, value.seq)
            return {"number": value.number, "name": name or ""}
        raise NotImplementedError(type(value))

    return msgspec.json.encode(view, enc_hook=spell)
