"""Who went without a domino for the group, and for how long.

A wait begins with a trade that takes someone's last domino, and ends when they hold one again.
A trade that a rewind undid begins none, and a rewind that takes a domino back resumes one.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bank.debrief.account import Ending, Wait
from bank.pieces import Pieces
from survival.engine.log import Millis


class Player(Protocol):
    @property
    def hand(self) -> Pieces: ...
    @property
    def away(self) -> bool: ...


@dataclass
class _Clock:
    # Whether they were waiting after each event that could change it, by its seq.
    turns: list[tuple[int, bool]] = field(default_factory=list)
    length: Millis = 0
    # None while it stands still, as it does for someone who is out of the room.
    since: Millis | None = None

    @property
    def waiting(self) -> bool:
        return self.turns[-1][1]

    def waited_before(self, seq: int) -> bool:
        return next((waiting for at, waiting in reversed(self.turns) if at < seq), False)

    def run(self, elapsed: Millis, running: bool) -> None:
        if self.since is not None:
            self.length += elapsed - self.since
        self.since = elapsed if running else None


class Waits:
    """It is told of each change in order, and looks only at the seats that the change touched."""

    def __init__(self) -> None:
        self._clocks: dict[int, _Clock] = {}

    def begin(self, seats: Iterable[int], seq: int) -> None:
        for seat in seats:
            self._clocks.setdefault(seat, _Clock()).turns.append((seq, True))

    def rewind(self, to: int, seq: int) -> None:
        for clock in self._clocks.values():
            clock.turns.append((seq, clock.waited_before(to)))

    def follow(self, touched: Mapping[int, Player], seq: int, elapsed: Millis) -> None:
        for seat, player in touched.items():
            if clock := self._clocks.get(seat):
                if clock.waiting and player.hand.domino:
                    clock.turns.append((seq, False))
                clock.run(elapsed, clock.waiting and not player.away)

    def finish(self, players: Mapping[int, Player], duration: Millis) -> dict[int, Wait]:
        found = {}
        for seat, clock in sorted(self._clocks.items()):
            clock.run(duration, False)
            unmet: Ending = "left" if players[seat].away else "waiting"
            found[seat] = Wait(clock.length, unmet if clock.waiting else "got_back")
        return found
