"""Rooms of people in groups, who trade as a story needs."""

from contextlib import suppress

from bank import commands
from bank.pieces import Pieces
from survival.engine.log import plain
from survival.engine.rounds.commands import CallTime, StartRound
from survival.engine.wording import Refusal
from survival.review.folding import Folded
from survival.rooms.seats.commands import Join
from survival.rooms.tables.commands import SetTable, Split
from tests.play import Play


class Firm(Play):
    """Each seat in turn has one of `groups`, and one of `tables` if there are any."""

    def __init__(self, groups, tables=(), seed=1):
        super().__init__(0, seed)
        for group in groups:
            self.join_as(group)
        if tables:
            self.lead(Split(max(tables)))
        for seat, table in enumerate(tables, 1):
            with suppress(Refusal):
                self.lead(SetTable(seat, table))

    def join_as(self, group):
        self.do("server", Join("Someone", f"phone {len(self.room.seats) + 1}", group=group))
        return len(self.room.seats)

    def begin(self, silos=False):
        self.lead(StartRound("bank", None, {"deal": {"level": "easy"}}, True, silos=silos))
        return self

    def meet(self, *seats):
        """All but the last give the last a chip. The facilitator makes up for one who has none."""
        *givers, taker = seats
        gives = {}
        for seat in givers:
            if not self._of(seat).players[seat].hand.chips:
                self.lead(commands.Grant(seat, Pieces(red=1)))
            gives[seat] = Pieces.of(self._of(seat).players[seat].hand.each()[0])
        self.do(givers[0], commands.Propose(gives, {taker: sum(gives.values(), Pieces())}))
        for seat in givers[1:]:
            self.do(seat, commands.Accept(self._of(seat).last_offer))

    def _of(self, seat):
        return self.room.round.table_of(seat).state

    def debriefs(self):
        if self.room.open_round:
            self.lead(CallTime())
        return Folded(self.log).debriefs(self.room.round)

    def pictures(self):
        return next(iter(self.debriefs().values())).public.pictures

    def lines(self):
        played = self.log[: self.room.round.last_seq]
        return [{"type": e.event.kind, "data": plain(e.event), "table": e.table} for e in played]
