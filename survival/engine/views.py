"""A feature's share of what screens are sent. Every view is an allow-list.

A feature subclasses one of these for each audience, and `screens` joins their fields into one.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any, Self, TypeVar, TypeVarTuple, cast

from msgspec import Struct

from survival.engine.log import Role
from survival.engine.snapshot import Snapshot

Inputs = TypeVarTuple("Inputs")
T = TypeVar("T")


class Bankers(Struct, frozen=True):
    """How many bankers' screens are connected, and how many have gone that may hold entries."""

    online: int = 0
    offline: int = 0


class Latest:
    """Each function's latest answer in one room, for what most events leave alone in a view."""

    def __init__(self) -> None:
        self._answers: dict[object, tuple[object, Any]] = {}

    def __call__(self, make: Callable[[*Inputs], T], *inputs: *Inputs) -> T:
        """`make` may read nothing but its inputs, and nobody may alter what it returns."""
        known = self._answers.get(make)
        if known is None or known[0] != inputs:
            known = self._answers[make] = inputs, make(*inputs)
        return cast(T, known[1])


class Live(Struct, frozen=True, kw_only=True):
    """What only a running server knows of a room."""

    connected: Collection[int] = ()
    bankers: Bankers = Bankers()
    # By question, how many people have words that they have not sent.
    typing: Mapping[int, int] = {}
    earlier_groups: int = 0
    latest: Latest | None = None


NOT_LIVE = Live()


class Onlooker(Struct, frozen=True):
    """Whom a shared view is for."""

    role: Role
    live: Live = NOT_LIVE
    # The table that these players sit at, or that this facilitator has opened.
    table: int | None = None
    # Where these players sit, in a round or not, while a feature `tells_tables_apart`.
    seated: int | None = None


class SharedView(Struct, kw_only=True):
    @classmethod
    @abstractmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self: ...


class ForEveryone(SharedView):
    """Every phone is sent it, so it must not grow with the room."""


class ForLargeScreens(SharedView):
    """The projector, the dashboard, and a player's own device that shows the slides."""


class ForProjector(SharedView):
    pass


class ForFacilitator(SharedView):
    pass


class ForSeat(Struct, kw_only=True):
    """One player alone."""

    @classmethod
    @abstractmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self: ...
