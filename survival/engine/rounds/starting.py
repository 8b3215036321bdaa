"""The events that start a round: one game, a game at each table, or one game in silos."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import UNSET, Struct
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.game import Start, game_named
from survival.engine.log import Event, plain
from survival.engine.rounds import commands, events
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal
from survival.rooms.tables import seating


class AtTable(Struct, frozen=True):
    table: int
    event: Event


def start(state: RoomState, command: commands.StartRound, rng: Random) -> Sequence[Event | AtTable]:
    game, seconds = game_named(command.game), command.seconds
    seatless = game.uses_real_chips(command.setup)
    seats = [] if seatless else state.ready_seats()
    _require_startable(state, seatless or bool(seats), seconds)
    groups = seating.ready_by_table(state)

    def started(start: Start, warning: Phrase | None) -> events.RoundStarted:
        if start.senseless and not _is_a_step(state):
            raise start.senseless
        if warning and not command.confirmed:
            raise Refusal("{warning} Confirm to start all the same.", warning=warning)
        settings, setup = plain(start.settings), plain(game.setup_for_log(command.setup))
        # A round that showed its answer would give away those of the held rounds before it.
        held = start.held or game.name in state.held_games() or UNSET
        event = events.RoundStarted(
            game.name, settings, tuple(seats), seconds, setup, command.break_seconds, held=held
        )
        return replace(event, count_in=command.count_in or UNSET)

    if command.silos:
        whole = game.start_silos(command.setup, list(groups.values()), rng)
        silos = {seat: state.seats[seat].table for seat in seats}
        return [replace(started(whole, whole.warning), silos=silos), *whole.events]
    if state.tables == 1 or seatless:
        whole = game.start(command.setup, seats, seconds, rng)
        return [started(whole, whole.warning), *whole.events]

    # With one seed for all, tables of the same size get the same deal.
    seed = rng.getrandbits(128)
    starts = {
        number: game.start(game.setup_for(command.setup, len(group)), group, seconds, Random(seed))
        for number, group in groups.items()
    }
    first = started(next(iter(starts.values())), _warning(starts))
    happening: list[Event | AtTable] = [replace(first, tables=len(starts))]
    for number, start in starts.items():
        begun = events.TableStarted(plain(start.settings), tuple(groups[number]))
        happening += [AtTable(number, event) for event in (begun, *start.events)]
    return happening


def _is_a_step(state: RoomState) -> bool:
    """An agenda's round starts straight after the event that reaches its step."""
    place = state.workshop.place
    return place is not None and place.step is not None and place.at == state.seq


def _require_startable(state: RoomState, has_players: bool, seconds: int | None) -> None:
    if state.open_round:
        raise Refusal("A round is still being played.")
    if state.round and state.round.number >= limits.ROUNDS:
        raise Refusal("A room holds up to {limit} rounds. Open a new room.", limit=limits.ROUNDS)
    if not has_players:
        raise Refusal("Nobody is here to play yet.")
    if seconds is not None and not limits.SHORTEST_ROUND <= seconds <= limits.LONGEST_ROUND:
        raise Refusal("A round lasts from 30 seconds to 2 hours, or is untimed.")


def _warning(starts: Mapping[int, Start]) -> Phrase | None:
    """The first table's warning, and which other tables have one."""
    warned = [number for number, start in starts.items() if start.warning]
    if not warned:
        return None
    number, *others = warned
    first = Phrase("Table {number}: {warning}", number=number, warning=starts[number].warning)
    if not others:
        return first
    return Phrase(
        "{warning} These tables have a warning too: {tables}.",
        warning=first,
        tables=", ".join(map(str, others)),
    )
