"""A round as it went, step by step, for debriefs and replays."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from survival.rooms import events, rounds
from survival.rooms.log import Entry, GameEvent, Millis
from survival.rooms.rounds import Round


class Step(Struct, frozen=True):
    entry: Entry
    elapsed: Millis
    before: Round
    after: Round


class History(Struct, frozen=True):
    """`entries` run from the round's `round.started` to its end. `earlier` rounds came before."""

    round: Round
    entries: Sequence[Entry]
    earlier: Sequence[Round] = ()

    def steps(self) -> Iterator[Step]:
        """Every entry after the first. Steps are made one by one: keep few in a large room."""
        round = rounds.begin(self.round.number, self.entries[0], self.round.started)
        for entry in self.entries[1:]:
            before = round
            if isinstance(entry.event, GameEvent | events.RoundEvent):
                round = rounds.apply(round, entry)
            yield Step(entry, round.clock.elapsed(entry.at), before, round)
