"""A round as it went, event by event, for debriefs and replays."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import round_events, slow_work, table_round
from survival.engine.feature import RoomEvent
from survival.engine.log import Entry, Event, GameEvent, Millis
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Plural

_INTERVENTIONS: dict[type[Event], Phrase] = {
    round_events.Entered: Phrase("A player joined the round."),
    round_events.Left: Phrase("A player left the round."),
    round_events.TimeAdded: Phrase("The facilitator added time."),
    round_events.Paused: Phrase("The round was paused."),
}
_CAME_BACK = Phrase("A player came back to the round.")
# Those who leave one after another within this time are told of together.
_TOGETHER: Millis = 60_000


class Intervention(Struct, frozen=True):
    """Something done from outside the play. It names nobody."""

    seq: int
    elapsed: Millis
    label: Phrase


class Transition(Struct, frozen=True):
    entry: Entry
    elapsed: Millis
    before: Round
    after: Round


class History(Struct, frozen=True):
    """`entries` run from the round's `round.started` to its end. `earlier` rounds came before."""

    round: Round
    entries: Sequence[Entry]
    earlier: Sequence[Round] = ()
    # The table after some of the entries, by seq, from whoever has just folded them.
    folded: Mapping[int, Round] = {}

    def transitions(self) -> Iterator[Transition]:
        """Every entry after the first. They are made one by one: keep few in a large room."""
        round = table_round.begin(self.round.number, self.entries[0], self.round.started)
        for entry in slow_work.paced(self.entries[1:]):
            before = round
            if isinstance(entry.event, GameEvent | round_events.RoundEvent):
                round = self.folded.get(entry.seq) or table_round.apply(round, entry)
            yield Transition(entry, round.clock.elapsed(entry.at), before, round)

    def interventions(self, own: Callable[[Event], Phrase | None]) -> list[Intervention]:
        """The room's, and those for which the game has words of its `own`."""
        clock = table_round.starting_clock(self.round.started, self.entries[0].at)
        ended, found = False, list[Intervention]()
        gone, leaving = set[int](), 0
        for entry in self.entries:
            if isinstance(entry.event, round_events.Paused | round_events.RoundEnded):
                clock, ended = (
                    clock.stopped(entry.at),
                    isinstance(entry.event, round_events.RoundEnded),
                )
            elif isinstance(entry.event, round_events.Resumed) or (
                entry.event.reopens_round and ended
            ):
                clock, ended = clock.started(entry.at), False
            event, elapsed = entry.event, clock.elapsed(entry.at)
            if not (label := _label(event) or own(event)):
                continue
            if isinstance(event, round_events.Left):
                gone.add(event.seat)
                leaving = leaving + 1 if leaving and elapsed - found[-1].elapsed < _TOGETHER else 1
            else:
                leaving = 0
            if leaving > 1:
                found[-1] = replace(found[-1], label=_several_left(leaving))
            else:
                back = isinstance(event, round_events.Entered) and event.seat in gone
                found.append(Intervention(entry.seq, elapsed, _CAME_BACK if back else label))
        return found


def _label(event: Event) -> Phrase | None:
    return event.intervention if isinstance(event, RoomEvent) else _INTERVENTIONS.get(type(event))


def _several_left(count: int) -> Phrase:
    return Plural("{count} player left the round.", "{count} players left the round.", count=count)
