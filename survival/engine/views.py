"""A feature's share of what screens are sent. Every view is an allow-list.

A feature subclasses one of these for each audience, and `screens` joins their fields into one.
"""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Self

from msgspec import Struct

from survival.engine.log import Role
from survival.engine.snapshot import Snapshot


class Bankers(Struct, frozen=True):
    """How many bankers' screens are connected, and how many have gone that may hold entries."""

    online: int = 0
    offline: int = 0


class Live(Struct, frozen=True, kw_only=True):
    """What only a running server knows of a room."""

    connected: Collection[int] = ()
    bankers: Bankers = Bankers()
    # By question, how many people have words that they have not sent.
    typing: Mapping[int, int] = {}
    earlier_groups: int = 0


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
