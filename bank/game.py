"""Survival, as the engine sees it. It is played on phones unless a set-up asks for real chips."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, cast

from bank import commands, deals, events
from bank.base_game import BaseGame
from bank.debrief import report, whole_room
from bank.phones import (
    at_tables,
    bots,
    decide,
    fold,
    offers,
    reading,
    results,
    screens,
    seat_screens,
    sights,
    starting,
    still_out,
    vetting,
)
from bank.phones.lifelike.players import Players
from bank.phones.state import PhoneBank, Player
from bank.pieces import Pieces
from bank.real_chips.game import WithRealChips
from bank.shared import table_deals, tempo
from bank.shared.settings import read_settings
from bank.shared.views import PublicView
from bank.solver.difficulties import SMALLEST_GROUP
from survival.engine.game import BotMove, BotView, Debrief, Figure, Moment, Start
from survival.engine.log import Entry, Event, GameCommand, Millis, Muting, Role
from survival.engine.round_events import Entered
from survival.engine.rounds.history import History
from survival.engine.scoring import TableScore
from survival.engine.table_round import Round
from survival.engine.timing import Timing


class Survival(BaseGame[PhoneBank]):
    with_real_chips = WithRealChips()
    standings_method = at_tables.METHOD
    bot_kinds = ("optimal", "careless", "selfish")
    running_figures = ("safe", "counts", "listing_version")
    lifelike = Players()
    tidy = results.TidyHands()

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        return starting.start(setup, seats, seconds, rng)

    def start_silos(
        self, setup: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random
    ) -> Start:
        return starting.in_silos(setup, silos, rng)

    def setup_for(self, setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
        return table_deals.setup_for(setup, players)

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> PhoneBank:
        return PhoneBank(read_settings(settings)).with_players(dict.fromkeys(seats, Player()))

    def decide(
        self, state: PhoneBank, command: GameCommand, at: Moment, rng: Random
    ) -> list[Event]:
        if isinstance(at.actor, int):
            return decide.for_player(state, command, at.actor)
        return decide.for_facilitator(state, command)

    def apply(self, state: PhoneBank, event: Event, at: Moment) -> PhoneBank:
        return sights.noting(fold.apply(state, cast(fold.Folded, event), at), event, at)

    def consequences(self, state: PhoneBank, event: Event) -> list[Event]:
        if isinstance(event, Entered) and not state.players[event.seat].dealt:
            chips = deals.latecomer(state.pool, state.headcount - 1, state.rulebook)
            return [events.Dealt({event.seat: chips}, "latecomer")]
        return offers.lapses(state, event)

    def mute_command(self, muting: Muting) -> GameCommand:
        return commands.Mute(muting.other, muting.muted)

    def due(self, state: PhoneBank) -> Millis | None:
        return state.serve_at

    def on_due(self, state: PhoneBank, rng: Random) -> list[Event]:
        return [events.Exchanged.of(state.queue[0].trade, state.queue[0].id)]

    def is_over(self, state: PhoneBank) -> bool:
        return state.safe == state.headcount

    def results(self, state: PhoneBank) -> dict[str, object]:
        return {"survivors": sorted(seat for seat, player in state.players.items() if player.safe)}

    def room_view(self, state: PhoneBank, role: Role) -> PublicView:
        return screens.for_role(state, role)

    def seat_view(self, state: PhoneBank, seat: int) -> seat_screens.SeatView:
        return seat_screens.for_seat(state, seat)

    def concerns(self, before: PhoneBank, after: PhoneBank, event: Event) -> Collection[int] | None:
        return seat_screens.concerned(before, after, event)

    def listing(self, state: PhoneBank, seat: int) -> Pieces | None:
        return state.players[seat].hand if state.settings.open_hands else None

    def whom_to_help(
        self, state: PhoneBank, seat: int, chosen: int | None
    ) -> list[still_out.StillOut]:
        return still_out.seen_by(state, seat, chosen)

    def seat_history(self, state: PhoneBank, seat: int) -> list[seat_screens.NoticeView]:
        return seat_screens.history(state, seat)

    def timing(self, table: Round) -> Timing | None:
        lasted = table.finish.elapsed if table.finish else table.clock.spent
        return tempo.timing(table.state, table.state.tempo, lasted, table.state.wasted)

    def seat_named(self, command: GameCommand) -> int | None:
        return at_tables.seat_named(command)

    def table_score(self, table: Round) -> TableScore:
        return at_tables.score(table.state, table.clock.spent)

    def shared_view(self, states: Sequence[PhoneBank]) -> at_tables.SharedView:
        return at_tables.shared_view(states)

    def debrief(self, history: History) -> Debrief:
        return report.explain(history, reading.read_through)

    def whole_room(
        self, tables: Mapping[int, Round], own: Mapping[int, Debrief]
    ) -> Mapping[int, Debrief]:
        return whole_room.debriefs(tables, own)

    def more_charts(self, tables: Mapping[int, Round]) -> list[str]:
        return whole_room.charts(tables)

    def seat_results(
        self, history: History, debrief: Debrief
    ) -> Mapping[int, Mapping[str, Figure]]:
        return results.seat_results(history, debrief)

    def undone(self, history: History) -> Collection[int]:
        return reading.undone(history)

    def vet(self, table: Round, entry: Entry) -> None:
        vetting.vet(table, entry)

    def bot_moves(self, seen: BotView, rng: Random) -> list[BotMove] | None:
        return bots.moves(seen, rng)

    def rehearsal_setup(self, difficulty: str | None) -> dict[str, Any]:
        deals.choose(SMALLEST_GROUP, difficulty or "easy")  # Refuses an unknown level.
        return {"deal": {"level": difficulty or "easy"}}
