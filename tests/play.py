"""A room with no database, which every game test goes through.

After each command it proves that the live state equals the fold of the stored log, that a refusal
changed nothing, and that every player whose own view changed would have been told.
"""

from itertools import count
from random import Random

import msgspec
import pytest

from survival.engine import screens
from survival.engine.draft import Draft
from survival.engine.feature import Storage
from survival.engine.fold import fold
from survival.engine.log import EVENTS, Entry, Request
from survival.engine.rounds import commands, each_table
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.seats.commands import Join

FACILITATOR = "facilitator"
# 08:00 UTC on 15 January 2021. A day to come would pass, and stored rooms would then act otherwise.
LONG_AGO = 1_610_697_600_000


class Play:
    storage = Storage()

    def __init__(self, players, seed=1):
        self.room, self.log, self.now = RoomState(), [], LONG_AGO
        self.rng, self._ids, self._folded = Random(seed), count(), RoomState()
        for _ in range(players):
            self.join()

    @property
    def round(self):
        """As a game sees it: table 1's, which in a room without tables is the whole round."""
        return self.room.round and self.room.round.tables[min(self.room.round.tables)]

    @property
    def state(self):
        """The game's own state."""
        return self.round.state

    def join(self, device=None):
        self.do("server", Join("Someone", device or f"phone {len(self.room.seats) + 1}"))
        return len(self.room.seats)

    def start(self, game, seconds=None, **setup):
        self.lead(commands.StartRound(game, seconds, setup, confirmed=True))
        return self

    def lead(self, command):
        return self.do(FACILITATOR, command)

    def do(self, actor, command, **moment):
        """The events that the command led to. `moment` may name another `round` or `take`."""
        round = self.room.round
        table = round and (
            round.table_of(actor) or round.tables.get(moment.get("table")) or self.round
        )
        latest = {"round": round.number, "take": table.take} if round else {"round": 0}
        request = Request(actor, command, str(next(self._ids)), **{**latest, **moment})
        draft = Draft(self.room, self.rng)
        try:
            draft.perform(request, self.now, self.storage)
        except Refusal:
            assert (draft.state, draft.entries) == (self.room, [])
            raise
        assert draft.entries
        return self._adopt(draft)

    def refusal(self, actor, command, **moment):
        """The words in which the command is refused."""
        with pytest.raises(Refusal) as refused:
            self.do(actor, command, **moment)
        return str(refused.value)

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        draft = Draft(self.room, self.rng)
        draft.advance(self.now)
        return self._adopt(draft)

    def history(self, table=1):
        round = self.room.round
        played = self.log[round.first_seq - 1 : round.last_seq]
        return each_table.of(round, played, self.room.earlier)[table]

    def debrief(self, table=1):
        return self.round.game.debrief(self.history(table))

    def sees(self, role_or_seat, table=None):
        """A view as it travels: a seat's own, or what all screens of a role share."""
        snapshot = Snapshot(self.room)
        if isinstance(role_or_seat, int):
            return self.as_json(screens.seat_view(snapshot, role_or_seat))
        return self.as_json(screens.room_view(snapshot, role_or_seat, table=table))

    def as_json(self, view):
        return msgspec.json.decode(screens.encode(view, Snapshot(self.room)))

    def _adopt(self, draft):
        before, self.room = self.room, draft.state
        self.log += draft.entries
        self._folded = fold(map(_stored, draft.entries), self._folded)
        assert self._folded == self.room
        if draft.concerned is not None:
            for seat in before.seats.keys() - draft.concerned:
                was, now = (screens.seat_view(Snapshot(s), seat) for s in (before, self.room))
                assert was == now, f"Seat {seat} was not told"
        return [entry.event for entry in draft.entries]


def _stored(entry):
    event = msgspec.json.decode(msgspec.json.encode(entry.event), type=EVENTS[entry.event.kind])
    return Entry(entry.seq, entry.at, entry.actor, event, table=entry.table)
