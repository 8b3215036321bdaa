"""Knock 'm Down, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from knockmdown import debrief, for_workshops
from knockmdown.debrief import scores, slides
from knockmdown.dice import CLASSIC
from knockmdown.play import at_tables, bots, decide, fold, rolling, screens
from knockmdown.play.recap import Recap, recap
from knockmdown.play.settings import Settings, Setup, Variant, dice_for, settings_for
from knockmdown.play.state import Race
from survival.engine.game import BotMove, BotView, Debrief, Moment, Progress, Start
from survival.engine.log import Event, GameCommand, Millis, Role, plain, read
from survival.engine.optional import Outcome, Score, TableScore
from survival.engine.rounds.history import History
from survival.engine.rounds.table_round import Round
from survival.engine.wording import Phrase, read_view

# Parts of a set-up that an archive of version 1 does not have.
_NEWER = ("reveal", "odds_as")


class KnockmDown:
    name = "knockmdown"
    title = Phrase("Knock ’m Down")
    standings_method = at_tables.METHOD
    slide_titles = slides.TITLES
    # A held round has no slide that gives its optimum, and after any other every phone has it.
    spoilers = ()
    guide = for_workshops.GUIDE
    forecast = scores.FORECAST
    score_meaning = scores.MEANING
    higher_is_better = False

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        chosen = read(setup, Setup)
        return Start(settings_for(chosen), held=chosen.reveal == "held")

    def setup_for_log(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        return {key: value for key, value in setup.items() if value or key not in _NEWER}

    def archive_version(self, setup: Mapping[str, Any]) -> int:
        return 2 if setup.keys() & _NEWER else 1

    def for_all_tables(self, command: GameCommand, states: Sequence[Race]) -> GameCommand:
        return at_tables.for_all_tables(command, states)

    def table_score(self, state: Race, elapsed: Millis) -> TableScore:
        return at_tables.score(state)

    def shared_view(self, states: Sequence[Race]) -> screens.PublicView:
        return at_tables.shared_view(states)

    def variant(self, described: Mapping[str, Any]) -> Variant:
        return read(described, Variant)

    def variant_for(self, setup: Mapping[str, Any]) -> dict[str, object] | None:
        dice = dice_for(settings_for(read(setup, Setup)))
        shape = Variant.Dice(dice.kind, dice.count, dice.sides, len(dice.labels))
        return None if dice == CLASSIC.dice else plain(Variant(shape))

    def topics(self, table: Round, earlier: Sequence[Round]) -> list[str]:
        return slides.topics(table, earlier)

    def outcome(self, states: Sequence[Race]) -> Outcome:
        return scores.outcome(states)

    def score(self, tables: Sequence[Round]) -> Score | None:
        return scores.score(tables)

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> Race:
        chosen = read(settings, Settings)
        return Race(chosen, dice_for(chosen), frozenset(seats), hits=(0,) * len(chosen.weights))

    def decide(self, state: Race, command: GameCommand, at: Moment, rng: Random) -> list[Event]:
        if isinstance(at.actor, int):
            return decide.for_player(command, at.actor)
        return decide.for_facilitator(state, command, rng)

    def apply(self, state: Race, event: Event, at: Moment) -> Race:
        return fold.apply(state, event, at)

    def consequences(self, state: Race, event: Event) -> list[Event]:
        return []

    def due(self, state: Race) -> Millis | None:
        return state.roll_at

    def on_due(self, state: Race, rng: Random) -> list[Event]:
        return [*rolling.due_rolls(state, rng)]

    def is_over(self, state: Race) -> bool:
        return state.over

    def results(self, state: Race) -> dict[str, dict[int, int | None]]:
        rolls = {seat: finish.roll for seat, finish in state.cleared.items()}
        return {"rolls": {seat: rolls.get(seat) for seat in sorted(state.boards)}}

    def took_part(self, results: Mapping[str, Any]) -> list[int]:
        return [int(seat) for seat in results["rolls"]]

    def recap(self, state: Race) -> Recap:
        return recap(state)

    def concerns(self, before: Race, after: Race, event: Event) -> Collection[int] | None:
        return screens.concerned(before, after, event)

    def room_view(self, state: Race, role: Role) -> screens.PublicView:
        if role is Role.FACILITATOR:
            return screens.for_facilitator(state)
        return (
            screens.for_projector(state) if role is Role.PROJECTOR else screens.for_players(state)
        )

    def seat_view(self, state: Race, seat: int) -> screens.SeatView:
        return screens.for_seat(state, seat)

    def listing(self, state: Race, seat: int) -> None:
        return None

    def debrief(self, history: History) -> Debrief:
        return debrief.explain(history)

    def bot_moves(self, table: BotView, rng: Random) -> list[BotMove] | None:
        return bots.moves(table, rng)

    def rehearsal_setup(self, difficulty: str | None) -> dict[str, Any]:
        return {"dice": CLASSIC.dice.name, "tokens": CLASSIC.tokens, "odds_shown": True}

    def progress(self, view: Mapping[str, Any]) -> Progress:
        seen = read_view(view, screens.FacilitatorView)
        boards, cleared = seen.boards, seen.cleared
        if seen.placing:
            players = boards + len(seen.unplaced)
            return Progress(boards / max(1, players) / 2, f"{boards} of {players} boards placed")
        words = f"{cleared} of {boards} boards cleared after {seen.rolls} rolls"
        return Progress((1 + cleared / max(1, boards)) / 2, words)
