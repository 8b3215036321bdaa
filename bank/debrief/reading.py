"""One pass through a round's log, noting all that the debrief will want."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from bank import events
from bank.debrief.grades import Graded, grade
from bank.play.state import Bank
from survival.rooms import events as room_events
from survival.rooms.history import History, Step
from survival.rooms.log import Millis

First: TypeAlias = Literal["gift", "joint", "rule2", "crossing"]


class Happening(Struct):
    seq: int
    elapsed: Millis
    seats: list[int] = []


@dataclass
class Deeds:
    trades: int = 0
    gifts: int = 0
    # Trades that they proposed for others, with no piece of their own in them.
    arranged: int = 0
    # Times that they became unsafe by paying the bank, and by handing a domino to someone.
    sacrifices: int = 0
    handovers: int = 0
    safe_at: Millis | None = None


@dataclass
class Reading:
    """What a rewind undid stays in `graded`, `curve` and `dead_ends`, and counts nowhere else."""

    undone: set[int]
    graded: list[Graded] = field(default_factory=list)
    # Who took part in each bank exchange, by its seq.
    traders: dict[int, list[int]] = field(default_factory=dict)
    # Play time, dominoes and safe players, at each change.
    curve: list[tuple[Millis, int, int]] = field(default_factory=lambda: [(0, 0, 0)])
    firsts: dict[First, Happening] = field(default_factory=dict)
    dead_ends: list[Happening] = field(default_factory=list)
    # In silos, the trades between people of different tables.
    crossings: int = 0
    stall: tuple[Millis, Happening] | None = None
    ties: Counter[tuple[int, int]] = field(default_factory=Counter)
    deeds: defaultdict[int, Deeds] = field(default_factory=lambda: defaultdict(Deeds))

    _last_trade: Happening = field(default_factory=lambda: Happening(0, 0))

    def note(self, step: Step) -> None:
        event, now = step.entry.event, Happening(step.entry.seq, step.elapsed)
        before: Bank = step.before.state
        after: Bank = step.after.state
        if isinstance(event, events.Exchanged) and not event.passed_on:
            self.note_pause_before(now)
            if event.rule:
                self.graded.append(grade(now.seq, now.elapsed, event.trade, before, after))
                self.graded[-1].undone = now.seq in self.undone
                self.traders[now.seq] = sorted(event.trade.parties)
            if now.seq not in self.undone:
                self._note_deeds(event, now, before, after)
                if len({step.after.silos.get(seat) for seat in event.trade.parties}) > 1:
                    self._first("crossing", now, sorted(event.trade.parties))
                    self.crossings += 1
        elif isinstance(event, room_events.RoundEnded):
            self.note_pause_before(now)
        if isinstance(event, events.Exchanged | room_events.Left) and (
            before.outlook.winnable and not after.winnable
        ):
            self.dead_ends.append(now)
        if (after.pool.domino, after.safe) != self.curve[-1][1:]:
            self.curve.append((step.elapsed, after.pool.domino, after.safe))

    def note_pause_before(self, now: Happening) -> None:
        length = now.elapsed - self._last_trade.elapsed
        if self.stall is None or length > self.stall[0]:
            self.stall = (length, self._last_trade)
        self._last_trade = now

    def _note_deeds(
        self, event: events.Exchanged, now: Happening, before: Bank, after: Bank
    ) -> None:
        trade, parties = event.trade, sorted(event.trade.parties)
        if event.offer and (proposer := before.offer(event.offer).proposer) not in parties:
            self.deeds[proposer].arranged += 1
        made_unsafe = [s for s in trade.gives if before.players[s].safe > after.players[s].safe]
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
            for seat in made_unsafe:
                self.deeds[seat].handovers += 1
            return
        if len(trade.gives) > 1:
            self._first("joint", now, list(trade.gives))
        if after.rulebook.takes_dominoes(trade.rule):
            self._first("rule2", now, made_unsafe)
            for seat in made_unsafe:
                self.deeds[seat].sacrifices += 1

    def _first(self, kind: First, now: Happening, seats: list[int]) -> None:
        self.firsts.setdefault(kind, Happening(now.seq, now.elapsed, seats))


def undone_by_rewinds(history: History) -> set[int]:
    """The seqs at which a trade, if there was one, no longer stands."""
    return {
        seq
        for entry in history.entries
        if isinstance(entry.event, events.Rewound)
        for seq in range(entry.event.before, entry.seq)
    }


def undone_entries(history: History) -> set[int]:
    """The seqs of the entries that were taken out of the record of a round with real chips."""
    made = (
        e.seq for e in history.entries if isinstance(e.event, events.Recorded | events.Corrected)
    )
    return set(made) - {line.seq for line in history.round.state.record}


def read_through(history: History) -> Reading:
    reading = Reading(undone_by_rewinds(history), _last_trade=Happening(history.round.first_seq, 0))
    if history.round.seatless:
        return _read_record(history, reading)
    for step in history.steps():
        reading.note(step)
    return reading


def _read_record(history: History, reading: Reading) -> Reading:
    """With real chips, only the entries that stand. An undone one was the banker's slip."""
    bank: Bank = history.round.state
    recount = max((place for place, line in enumerate(bank.record) if line.is_miscount), default=0)
    states = [
        *(replace(bank, pool=n.before.pool, headcount=n.before.headcount) for n in bank.record),
        bank,
    ]
    for place, line in enumerate(bank.record):
        before, after = states[place : place + 2]
        now = Happening(line.seq, line.elapsed)
        if line.rule:
            reading.note_pause_before(now)
            graded = grade(now.seq, now.elapsed, line.movement.trade, before, after)
            if graded.grade != "best" and place < recount:
                graded = Graded(now.seq, now.elapsed, line.rule, line.pays, line.gets, "miscounted")
            reading.graded.append(graded)
            reading.traders[now.seq] = []
            if bank.rulebook.takes_dominoes(line.rule):
                reading.firsts.setdefault("rule2", now)
        if place >= recount and before.outlook.winnable and not after.winnable:
            reading.dead_ends.append(now)
        if after.pool.domino != before.pool.domino:
            reading.curve.append((line.elapsed, after.pool.domino, 0))
    reading.note_pause_before(Happening(history.round.last_seq or 0, history.round.clock.spent))
    return reading
