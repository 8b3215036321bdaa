"""The events that start a round: one game, a game at each table, or one game in silos."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from msgspec import UNSET, Struct
from msgspec.structs import replace

from survival.engine import limits, round_events
from survival.engine.game import Start, game_for, uses_real_chips
from survival.engine.log import AtTable, Event, plain
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal


class Choices(Struct, frozen=True, forbid_unknown_fields=True):
    # Set for a set-up that was saved earlier, which goes on without a part that has no effect.
    was_saved: ClassVar[bool] = False

    game: str
    seconds: int | None = None
    setup: dict[str, Any] = {}
    # The facilitator has seen the game's warning about this set-up.
    confirmed: bool = False
    break_seconds: round_events.BreakSeconds = 0
    # In a room with tables: one game for all, which no table can win alone.
    silos: bool = False
    # The clock waits for a 3-2-1 on the screens.
    count_in: bool = False


def start(state: RoomState, chosen: Choices, rng: Random) -> Sequence[Event | AtTable]:
    real_chips = uses_real_chips(chosen.game, chosen.setup)
    game, seconds = game_for(chosen.game, real_chips), chosen.seconds
    seats = [] if real_chips else state.ready_seats()
    _require_startable(state, real_chips or bool(seats), seconds)
    groups = state.ready_by_table()

    def started(start: Start, warning: Phrase | None) -> round_events.RoundStarted:
        if start.senseless and not chosen.was_saved:
            raise start.senseless
        if warning and not chosen.confirmed:
            raise Refusal("{warning} Confirm to start all the same.", warning=warning)
        settings, setup = plain(start.settings), plain(game.setup_for_log(chosen.setup))
        # A round that showed its answer would give away those of the held rounds before it.
        held = start.held or game.name in state.held_games() or UNSET
        event = round_events.RoundStarted(
            game.name, settings, tuple(seats), seconds, setup, chosen.break_seconds, held=held
        )
        return replace(event, count_in=chosen.count_in or UNSET)

    if chosen.silos:
        whole = game.start_silos(chosen.setup, list(groups.values()), rng)
        silos = {seat: state.seats[seat].table for seat in seats}
        return [replace(started(whole, whole.warning), silos=silos), *whole.events]
    if state.tables == 1 or real_chips:
        whole = game.start(chosen.setup, seats, seconds, rng)
        return [started(whole, whole.warning), *whole.events]

    # With one seed for all, tables of the same size get the same deal.
    seed = rng.getrandbits(128)
    starts = {
        number: game.start(game.setup_for(chosen.setup, len(group)), group, seconds, Random(seed))
        for number, group in groups.items()
    }
    first = started(next(iter(starts.values())), _warning(starts))
    happening: list[Event | AtTable] = [replace(first, tables=len(starts))]
    for number, start in starts.items():
        begun = round_events.TableStarted(plain(start.settings), tuple(groups[number]))
        happening += [AtTable(number, event) for event in (begun, *start.events)]
    return happening


def _require_startable(state: RoomState, has_players: bool, seconds: int | None) -> None:
    state.require_no_open_round()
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
