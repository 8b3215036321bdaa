"""The rooms that someone means, by their codes or by their series."""

from collections.abc import Iterable

from survival.engine import slow_work
from survival.engine.wording import Refusal
from survival.review.series import filing
from survival.rooms import codes
from survival.rooms.models import Room, RoomQuerySet

_LONGEST_QUOTED = 200


def in_series(among: RoomQuerySet, series: str) -> RoomQuerySet:
    wanted = filing.key(series)
    found = [room for room, f in filing.among(among).items() if filing.key(f.series) == wanted]
    return among.filter(pk__in=found)


def rooms(among: RoomQuerySet, typed: Iterable[str], series: str = "") -> list[Room]:
    """Each once. Someone else's room is refused in the same words as no room at all."""
    named = slow_work.paced(dict.fromkeys(map(codes.tidy, typed)))
    by_code = {code: among.filter(code=code).first() for code in named}
    if unknown := [code for code, room in by_code.items() if room is None]:
        raise Refusal("No room has the code {codes}.", codes=", ".join(unknown)[:_LONGEST_QUOTED])
    found = [room for room in by_code.values() if room]
    if filing.key(series):
        if not (members := list(in_series(among.real(), series).order_by("created", "pk"))):
            raise Refusal("No room is in the series “{name}”.", name=series[:_LONGEST_QUOTED])
        found += members
    return list(dict.fromkeys(found))
