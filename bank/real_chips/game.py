"""Survival with real chips, as the engine sees it. Its rounds have no seats."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from bank.base_game import BaseGame
from bank.debrief import report
from bank.debrief.tidy import TidyPool
from bank.real_chips import decide, fold, reading, screens, starting
from bank.real_chips.state import RealChipsBank
from bank.shared import tempo
from bank.shared.settings import read_settings
from bank.shared.views import PublicView
from survival.engine.game import BotView, Debrief, Moment, Start
from survival.engine.log import Event, GameCommand, Role
from survival.engine.rounds.history import History
from survival.engine.table_round import Round
from survival.engine.timing import Timing
from survival.engine.wording import Refusal


class WithRealChips(BaseGame[RealChipsBank]):
    tidy = TidyPool()

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        return starting.start(setup, seconds)

    def start_silos(
        self, setup: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random
    ) -> Start:
        raise Refusal("A round with real chips cannot be played in silos.")

    def setup_for(self, setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
        return starting.setup_for(setup, players)

    def headcount(self, state: RealChipsBank) -> int:
        return state.headcount

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> RealChipsBank:
        return starting.opening(read_settings(settings))

    def decide(
        self, state: RealChipsBank, command: GameCommand, at: Moment, rng: Random
    ) -> list[Event]:
        return [decide.decide(state, command, at)]

    def apply(self, state: RealChipsBank, event: Event, at: Moment) -> RealChipsBank:
        return fold.apply(state, event, at)

    def is_over(self, state: RealChipsBank) -> bool:
        """The bank cannot know whether the dominoes have been handed round."""
        return False

    def results(self, state: RealChipsBank) -> dict[str, object]:
        return {"survivors": [], "real_chips": screens.counts(state)}

    def room_view(self, state: RealChipsBank, role: Role) -> PublicView | screens.BankerView:
        return screens.for_role(state, role)

    def seat_view(self, state: RealChipsBank, seat: int) -> None:
        return None

    def concerns(
        self, before: RealChipsBank, after: RealChipsBank, event: Event
    ) -> Collection[int]:
        return ()

    def timing(self, table: Round) -> Timing | None:
        return tempo.timing(table.state, table.state.tempo, table.clock.spent)

    def debrief(self, history: History) -> Debrief:
        return report.explain(history, reading.read_through)

    def topics(self, table: Round, earlier: Sequence[Round]) -> list[str]:
        """Nobody knows who traded with whom."""
        return [topic for topic in super().topics(table, earlier) if topic != "network"]

    def undone(self, history: History) -> Collection[int]:
        return reading.undone(history)

    def bot_moves(self, seen: BotView, rng: Random) -> None:
        return None
