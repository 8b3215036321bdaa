"""Each table's round as its game is shown it afterwards: as if there had been no other table."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from survival.engine import round_events
from survival.engine.clock import Clock
from survival.engine.feature import RoomEvent
from survival.engine.log import Entry
from survival.engine.room_round import AT_ONE_TABLE, RoomRound
from survival.engine.rounds.history import History
from survival.engine.table_round import Round

# No debrief looks further back than this.
ROUNDS_REMEMBERED = 100


def of(
    round: RoomRound, entries: Sequence[Entry], earlier: Sequence[RoomRound]
) -> dict[int, History]:
    """`entries` run from the round's start to its end, or to now."""
    own = _by_table(round, entries) if round.is_split else {1: [*entries, *round.late_entries]}
    return {
        number: History(as_played(table), own[number], same_group(round, table, earlier))
        for number, table in round.tables.items()
    }


def as_played(table: Round) -> Round:
    """A table that finished before the others, with its round ended at that moment."""
    if table.finish is None:
        return table
    return replace(
        table,
        clock=Clock(table.clock.limit, table.finish.elapsed),
        ended=round_events.RoundEnded(table.results(), table.finish.reason),
        last_seq=table.finish.seq,
    )


def _by_table(round: RoomRound, entries: Sequence[Entry]) -> dict[int, list[Entry]]:
    tables = {number: as_played(table) for number, table in round.tables.items()}
    own: dict[int, list[Entry]] = {number: [] for number in tables}

    def give(entry: Entry, numbers: Collection[int]) -> None:
        for number in numbers:
            table = tables[number]
            if entry.seq == table.first_seq:
                own[number].append(replace(entry, event=table.started))
            elif entry.seq == table.last_seq and table.ended:
                own[number].append(replace(entry, event=table.ended))
            elif table.first_seq < entry.seq < (table.last_seq or entry.seq + 1):
                own[number].append(entry)

    paused = ended = False
    for entry in entries:
        if ended and entry.event.reopens_round:
            give(replace(entry, event=round_events.Resumed()), tables)
            paused = ended = False
        if isinstance(entry.event, round_events.Paused | round_events.Resumed):
            paused = isinstance(entry.event, round_events.Paused)
        if isinstance(entry.event, round_events.RoundEnded) and entry.seq != round.last_seq:
            # This end was taken back, so to each table it was only a pause.
            give(replace(entry, event=round_events.Paused()), () if paused else tables)
            ended = True
        else:
            give(entry, _witnesses(round, entry))
    return own


def _witnesses(round: RoomRound, entry: Entry) -> Collection[int]:
    if isinstance(entry.event, RoomEvent):
        return entry.event.witnesses(round)
    return [entry.table or 1] if isinstance(entry.event, AT_ONE_TABLE) else round.tables.keys()


def same_group(round: RoomRound, table: Round, earlier: Sequence[RoomRound]) -> list[Round]:
    """The earlier rounds of mostly the same people. Other groups' figures are no comparison."""
    found = []
    for before in earlier[-ROUNDS_REMEMBERED:]:
        for other in before.tables.values():
            shared = 2 * len(table.players & other.players)
            if not (round.is_split or before.is_split) or shared > max(
                len(table.players), len(other.players)
            ):
                found.append(as_played(other))
    return found
