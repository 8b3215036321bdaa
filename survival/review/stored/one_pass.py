"""Folds a log and hands out each round's histories, so that no event has to be applied twice."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from survival.engine.fold import apply
from survival.engine.log import Entry, GameEvent
from survival.engine.round_events import RoundStarted
from survival.engine.rounds import each_table
from survival.engine.rounds.history import History
from survival.engine.state import RoomState
from survival.engine.table_round import Round

# Each takes 3 to 13 kB. The events of a longer round are applied again.
TABLES_KEPT = 12_000


def rounds(log: Iterable[Entry]) -> Iterator[tuple[RoomState, dict[int, History]]]:
    """The room as each round is left behind, and its tables. Last comes the room as it is now."""
    state, entries, tables = RoomState(), list[Entry](), dict[int, Round]()

    def histories() -> dict[int, History]:
        if not (round := state.round) or not round.last_seq:
            return {}
        played = each_table.of(
            round, [e for e in entries if e.seq <= round.last_seq], state.earlier
        )
        return {number: replace(each, folded=tables) for number, each in played.items()}

    for entry in log:
        if isinstance(entry.event, RoundStarted):
            yield state, histories()
            entries.clear()
            tables.clear()
        state = apply(state, entry)
        entries.append(entry)
        if isinstance(entry.event, GameEvent) and state.open_round and len(tables) < TABLES_KEPT:
            tables[entry.seq] = state.open_round.table(entry.table)
    yield state, histories()
