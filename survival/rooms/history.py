"""A round as it went, step by step, for debriefs and replays."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from survival.rooms import events, rounds, slow_work
from survival.rooms.game import Debrief
from survival.rooms.log import Entry, Event, GameEvent, Millis
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase

_INTERVENTIONS: dict[type[Event], Phrase] = {
    events.NoteSent: Phrase("The facilitator sent a message."),
    events.Entered: Phrase("A player joined the round."),
    events.Left: Phrase("A player left the round."),
    events.TimeAdded: Phrase("The facilitator added time."),
    events.Paused: Phrase("The round was paused."),
    events.Renamed: Phrase("A player was renamed."),
    events.Moved: Phrase("A seat moved to a new phone."),
    events.Locked: Phrase("The room was locked."),
}


class Intervention(Struct, frozen=True):
    """A step in from outside the play. It names nobody."""

    seq: int
    elapsed: Millis
    label: Phrase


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
        for entry in slow_work.paced(self.entries[1:]):
            before = round
            if isinstance(entry.event, GameEvent | events.RoundEvent):
                round = rounds.apply(round, entry)
            yield Step(entry, round.clock.elapsed(entry.at), before, round)

    def interventions(self, own: Callable[[Event], Phrase | None]) -> list[Intervention]:
        """The room's, and those for which the game has words of its `own`."""
        clock = rounds.starting_clock(self.round.started, self.entries[0].at)
        ended, found = False, []
        for entry in self.entries:
            if isinstance(entry.event, events.Paused | events.RoundEnded):
                clock, ended = clock.stopped(entry.at), isinstance(entry.event, events.RoundEnded)
            elif isinstance(entry.event, events.Resumed) or (entry.event.reopens_round and ended):
                clock, ended = clock.started(entry.at), False
            if label := _INTERVENTIONS.get(type(entry.event)) or own(entry.event):
                found.append(Intervention(entry.seq, clock.elapsed(entry.at), label))
        return found


class Listing(Struct, frozen=True):
    """A sheet that a game adds to the exports, with a row for some of a round's events."""

    title: Phrase
    columns: Sequence[str]
    # A round that is still open has no debrief.
    rows: Callable[[History, Debrief | None], Iterable[tuple[Entry, Mapping[str, object]]]]
