"""The screens that watch one room on this worker, by seat and by the summary that they share."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from survival.engine import screens
from survival.engine.log import Role
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.rooms.live.viewers import Viewer


class Group(NamedTuple):
    """The screens that are sent the same summary."""

    role: Role
    table: int | None
    with_slides: bool = False
    seated: int | None = None


@dataclass(eq=False, slots=True)
class Watcher:
    viewer: Viewer
    send: Callable[[str], Awaitable[None]]
    close: Callable[[int], Awaitable[None]]
    # The last summary that it was sent, and the seq of that. An unchanged summary is not sent
    # again. The seq matters because a broadcast pauses between turns: meanwhile this socket may
    # get a newer summary in answer to `look`, which the broadcast must not then overwrite.
    shown: bytes = b""
    shown_seq: int = -1
    # True from a message's arrival until its reply. The reply is built after the commit and
    # carries the seat's own view, so that commit need not send the same view first.
    awaiting_reply: bool = False


class Watchers:
    """Sorting 2,000 into groups takes longer than a trade, so it is done only when that changes."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._players: dict[Watcher, None] = {}
        self._others: dict[Watcher, None] = {}
        self._by_seat: dict[int, list[Watcher]] = {}
        self._sorted: dict[Group, list[Watcher]] | None = None
        self._seating: object = None
        self.follow(snapshot)

    def __len__(self) -> int:
        return len(self._players) + len(self._others)

    def __iter__(self) -> Iterator[Watcher]:
        """Of a copy, so that some may leave meanwhile."""
        return iter([*self._players, *self._others])

    def __contains__(self, watcher: object) -> bool:
        return watcher in self._players or watcher in self._others

    def at(self, seat: int) -> Sequence[Watcher]:
        """The oldest first."""
        return self._by_seat.get(seat, ())

    def add(self, watcher: Watcher) -> None:
        if seat := watcher.viewer.seat:
            self._players[watcher] = self._sorted = None
            self._by_seat.setdefault(seat, []).append(watcher)
        else:
            self._others[watcher] = None

    def remove(self, watcher: Watcher) -> None:
        if seat := watcher.viewer.seat:
            del self._players[watcher]
            self._by_seat[seat].remove(watcher)
            self._sorted = None
        else:
            del self._others[watcher]

    def follow(self, snapshot: Snapshot) -> None:
        self._snapshot, self._tables_differ = snapshot, screens.tables_differ(snapshot)

    def group_of(self, viewer: Viewer) -> Group:
        if viewer.seat:
            table = round_screens.table_shown(self._snapshot, viewer.seat)
            seated = self._snapshot.state.seats[viewer.seat].table if self._tables_differ else None
            return Group(Role.PLAYER, table, viewer.with_slides, seated)
        return Group(viewer.role, viewer.table)

    def groups(self) -> Mapping[Group, list[Watcher]]:
        room, round = self._snapshot.state, self._snapshot.state.round
        # All that a player's group depends on.
        seating = room.seats, round and round.is_split and round.seating, self._tables_differ
        if self._sorted is None or seating != self._seating:
            self._sorted, self._seating = self._sort(self._players), seating
        return self._sorted | self._sort(self._others)

    def _sort(self, watchers: Iterable[Watcher]) -> dict[Group, list[Watcher]]:
        groups: dict[Group, list[Watcher]] = {}
        for watcher in watchers:
            groups.setdefault(self.group_of(watcher.viewer), []).append(watcher)
        return groups
