"""One pass through a round's log, noting all that the debrief will want."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, TypeAlias

from msgspec import Struct

from bank import events
from bank.debrief.grades import Graded, grade
from bank.rules import Trade
from bank.state import Bank
from survival.rooms import events as room_events
from survival.rooms.history import History, Step
from survival.rooms.log import Millis

First: TypeAlias = Literal["gift", "joint", "rule2"]


class Happening(Struct):
    seq: int
    elapsed: Millis
    seats: list[int] = []


@dataclass
class Deeds:
    trades: int = 0
    gifts: int = 0
    sacrifices: int = 0
    safe_at: Millis | None = None


@dataclass
class Reading:
    graded: list[Graded] = field(default_factory=list)
    # Who took part in each bank exchange, by its seq.
    traders: dict[int, list[int]] = field(default_factory=dict)
    # Play time, dominoes and safe players, at each change.
    curve: list[tuple[Millis, int, int]] = field(default_factory=lambda: [(0, 0, 0)])
    firsts: dict[First, Happening] = field(default_factory=dict)
    dead_ends: list[Happening] = field(default_factory=list)
    stall: tuple[Millis, Happening] | None = None
    ties: Counter[tuple[int, int]] = field(default_factory=Counter)
    deeds: defaultdict[int, Deeds] = field(default_factory=lambda: defaultdict(Deeds))

    _last_trade: Happening = field(default_factory=lambda: Happening(0, 0))
    # For each holder, those who handed them their only domino.
    _entrusted: dict[int, list[int]] = field(default_factory=dict)

    def note(self, step: Step) -> None:
        event, now = step.entry.event, Happening(step.entry.seq, step.elapsed)
        before: Bank = step.before.state
        after: Bank = step.after.state
        if isinstance(event, events.Exchanged) and not event.passed_on:
            self._note_pause_before(now)
            self._note_trade(event.trade, now, before, after)
        elif isinstance(event, room_events.RoundEnded):
            self._note_pause_before(now)
        if isinstance(event, events.Rewound):
            self._entrusted.clear()
            for graded in self.graded:
                graded.undone |= graded.seq >= event.before
        if isinstance(event, events.Exchanged | room_events.Left) and (
            before.winnable and not after.winnable
        ):
            self.dead_ends.append(now)
        if (after.pool.domino, after.safe) != self.curve[-1][1:]:
            self.curve.append((step.elapsed, after.pool.domino, after.safe))

    def _note_pause_before(self, now: Happening) -> None:
        length = now.elapsed - self._last_trade.elapsed
        if self.stall is None or length > self.stall[0]:
            self.stall = (length, self._last_trade)
        self._last_trade = now

    def _note_trade(self, trade: Trade, now: Happening, before: Bank, after: Bank) -> None:
        parties = sorted(trade.parties)
        self.ties.update(combinations(parties, 2))
        for seat in parties:
            deeds = self.deeds[seat]
            deeds.trades += 1
            if deeds.safe_at is None and after.players[seat].safe:
                deeds.safe_at = now.elapsed
        if trade.rule is None:
            if trade.gives.keys().isdisjoint(trade.gets):
                self._first("gift", now, list(trade.gives))
                for seat in trade.gives:
                    self.deeds[seat].gifts += 1
            self._follow_dominoes(trade, after)
            return
        self.graded.append(grade(now.seq, now.elapsed, trade, before, after))
        self.traders[now.seq] = parties
        if len(trade.gives) > 1:
            self._first("joint", now, list(trade.gives))
        if trade.rule == 2:
            brave = self._left_unsafe(trade, after)
            self._first("rule2", now, brave)
            for seat in brave:
                self.deeds[seat].sacrifices += 1

    def _follow_dominoes(self, trade: Trade, after: Bank) -> None:
        holder = max(trade.gets, key=lambda seat: trade.gets[seat].domino)
        self._entrusted[holder] = [
            *self._entrusted.get(holder, ()),
            *self._left_unsafe(trade, after),
        ]

    def _left_unsafe(self, trade: Trade, after: Bank) -> list[int]:
        """Whose only domino this trade takes, from their own hand or from one that they trusted."""
        owners: list[int] = []
        for seat in trade.gives:
            if given := trade.gives[seat].domino:
                trusting = self._entrusted.pop(seat, [])
                owners += [*trusting[:given], *([seat] if len(trusting) < given else [])]
                self._entrusted[seat] = trusting[given:]
        return [seat for seat in dict.fromkeys(owners) if not after.players[seat].safe]

    def _first(self, kind: First, now: Happening, seats: list[int]) -> None:
        self.firsts.setdefault(kind, Happening(now.seq, now.elapsed, seats))


def read_through(history: History) -> Reading:
    reading = Reading(_last_trade=Happening(history.round.first_seq, 0))
    for step in history.steps():
        reading.note(step)
    return reading
