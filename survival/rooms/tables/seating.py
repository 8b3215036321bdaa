"""Who sits at which table."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from survival.engine.log import Actor
from survival.engine.rounds import commands, events
from survival.engine.state import RoomState
from survival.engine.wording import Refusal


def split(state: RoomState, tables: int, rng: Random) -> events.Split:
    """Those who will play are spread first, so that their tables differ by one at most."""
    seats = rng.sample(list(state.seats), len(state.seats))
    seats.sort(key=lambda n: (state.seats[n].removed, state.seats[n].sitting_out))
    seating = {seat: 1 + place % tables for place, seat in enumerate(seats)}
    return events.Split(tables, dict(sorted(seating.items())) if tables > 1 else {})


def for_newcomers(state: RoomState) -> Iterator[int | None]:
    """The smallest table, again and again. During a round, the smallest that is still playing."""
    sizes = Counter(state.seats[seat].table for seat in state.ready_seats())
    round = state.open_round
    choice = round.open_tables if round and round.is_split else range(1, state.tables + 1)
    while True:
        smallest = min(choice, key=sizes.__getitem__)
        sizes[smallest] += 1
        yield smallest if state.tables > 1 else None


def choose(state: RoomState, seat: Actor, command: commands.ChooseTable) -> events.TableSet:
    if not state.choosing or not isinstance(seat, int):
        raise Refusal("In this room the facilitator chooses the tables.")
    return events.TableSet(seat, command.table)


def ready_by_table(state: RoomState) -> dict[int, list[int]]:
    """Those who would be dealt in. A table with none of them does not play."""
    groups: dict[int, list[int]] = {}
    for seat in state.ready_seats():
        groups.setdefault(state.seats[seat].table, []).append(seat)
    return dict(sorted(groups.items()))
