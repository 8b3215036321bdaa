"""Which tables a game's command is for, and what it leads to at each."""

from collections.abc import Sequence
from random import Random

from survival.engine import round_events, table_round
from survival.engine.game import Moment
from survival.engine.log import AtTable, Event, GameCommand, Millis, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal, Who


def addressed(
    state: RoomState, request: Request, command: GameCommand
) -> tuple[GameCommand, Sequence[int]]:
    """The tables that a game's command is for, and the form in which they get it."""
    round, actor = state.round_for(command), request.actor
    table_round.require_own(round, command.kind)
    if isinstance(actor, int):
        table_round.require_player(round, actor)
        number = round.seating[actor]
    elif not round.is_split:
        number = 1
    elif round.game.tables_share_commands:
        states = [table.state for table in round.tables.values()]
        shared = round.game.for_all_tables(command, states)
        return shared, list(round.tables) if command.reopens_round else round.open_tables
    elif request.table:
        number = request.table
    elif seat := round.game.seat_named(command):
        if seat not in round.seating:
            raise Refusal("{name} is not playing in this round.", name=Who(seat))
        return command, [round.seating[seat]]
    else:
        return command, round.open_tables
    if request.take != round.table(number).take:
        raise Refusal("The game was rewound. Look again before you act.")
    return command, [number]


def at_table(
    state: RoomState, request: Request, command: GameCommand, number: int, now: Millis, rng: Random
) -> Sequence[Event | AtTable]:
    round = state.round_for(command)
    table = round.table(number)
    table_round.require_unfinished(table, command.reopens_round)
    if isinstance(request.actor, int):
        table_round.require_running(table)
    moment = Moment(state.seq + 1, table.clock.elapsed(now), request.actor)
    decided = round.game.decide(table.state, command, moment, rng)
    if table.ended or table.finish:
        # Whoever was removed after its end is still one of its players.
        decided = [
            *decided,
            *(round_events.Left(n) for n in sorted(table.players) if state.seats[n].removed),
        ]
    return [AtTable(number, event) for event in decided]
