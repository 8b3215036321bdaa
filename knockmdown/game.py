"""Knock 'm Down, as the engine sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, cast

from knockmdown import events, logbook, sentences
from knockmdown.debrief import exports, report, report_findings, scores, slides, summary
from knockmdown.debrief.exports import RESULT_COLUMNS
from knockmdown.debrief.tidy import TidyRace
from knockmdown.dice import CLASSIC
from knockmdown.guide import GUIDE
from knockmdown.logbook import LOG_FILTERS, PUBLIC
from knockmdown.play import at_tables, bots, decide, fold, rolling, screens
from knockmdown.play.lifelike import Players
from knockmdown.play.recap import Recap, recap
from knockmdown.play.settings import (
    Settings,
    Setup,
    Variant,
    dice_for,
    for_log,
    settings_for,
    variant_for,
)
from knockmdown.play.state import Race
from survival.engine.findings import Finding
from survival.engine.game import (
    BotMove,
    BotView,
    Debrief,
    Explained,
    Figure,
    Game,
    Moment,
    Progress,
    Start,
)
from survival.engine.log import Event, GameCommand, Millis, Role, read
from survival.engine.round_events import RoundStarted
from survival.engine.rounds.history import History
from survival.engine.scoring import Scoring, TableScore
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, read_view


class KnockmDown(Game[Race]):
    name = "knockmdown"
    title = Phrase("Knock ’m Down")
    standings_method = at_tables.METHOD
    slide_titles = slides.TITLES
    # A held round has no slide that gives its optimum, and after any other every phone has it.
    spoilers = ()
    guide = GUIDE
    lifelike = Players()
    scoring = Scoring(
        forecast=scores.FORECAST,
        meaning=scores.MEANING,
        higher_is_better=False,
        outcome=scores.outcome,
        score=scores.score,
    )
    premise = summary.PREMISE
    charts = summary.CHARTS
    result_columns = RESULT_COLUMNS
    tidy = TidyRace()
    log_filters = LOG_FILTERS
    public_events = PUBLIC
    tables_share_commands = True

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        chosen = read(setup, Setup)
        return Start(settings_for(chosen), held=chosen.reveal == "held")

    def setup_for_log(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        return for_log(setup)

    def for_all_tables(self, command: GameCommand, states: Sequence[Race]) -> GameCommand:
        return at_tables.for_all_tables(command, states)

    def table_score(self, table: Round) -> TableScore:
        return at_tables.score(table.state)

    def shared_view(self, states: Sequence[Race]) -> screens.PublicView:
        return at_tables.shared_view(states)

    def variant(self, described: Mapping[str, Any]) -> Variant:
        return read(described, Variant)

    def variant_for(self, setup: Mapping[str, Any]) -> dict[str, object] | None:
        return variant_for(read(setup, Setup))

    def topics(self, table: Round, earlier: Sequence[Round]) -> list[str]:
        return slides.topics(table, earlier)

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> Race:
        chosen = read(settings, Settings)
        return Race(chosen, dice_for(chosen), frozenset(seats), hits=(0,) * len(chosen.weights))

    def decide(self, state: Race, command: GameCommand, at: Moment, rng: Random) -> list[Event]:
        if isinstance(at.actor, int):
            return decide.for_player(command, at.actor)
        return decide.for_facilitator(state, command, rng)

    def apply(self, state: Race, event: Event, at: Moment) -> Race:
        return fold.apply(state, cast(fold.Folded, event), at)

    def due(self, state: Race) -> Millis | None:
        return state.roll_at

    def on_due(self, state: Race, rng: Random) -> list[Event]:
        return [*rolling.due_rolls(state, rng)]

    def is_over(self, state: Race) -> bool:
        return state.over

    def results(self, state: Race) -> dict[str, dict[int, int | None]]:
        rolls = {seat: finish.roll for seat, finish in state.cleared.items()}
        return {"rolls": {seat: rolls.get(seat) for seat in sorted(state.boards)}}

    def took_part(self, dealt_in: Collection[int], results: Mapping[str, Any]) -> list[int]:
        return [int(seat) for seat in results["rolls"]]

    def recap(self, state: Race) -> Recap:
        return recap(state)

    def concerns(self, before: Race, after: Race, event: Event) -> Collection[int] | None:
        return screens.concerned(before, after, event)

    def room_view(self, state: Race, role: Role) -> screens.PublicView:
        return screens.for_role(state, role)

    def seat_view(self, state: Race, seat: int) -> screens.SeatView:
        return screens.for_seat(state, seat)

    def debrief(self, history: History) -> Debrief:
        return report.explain(history)

    def sentence(self, event: Event, started: RoundStarted) -> Phrase:
        return sentences.sentence(cast(events.Own, event), started)

    def involved(self, event: Event) -> Iterable[int]:
        return logbook.involved(event)

    def headline(self, results: Mapping[str, Any], players: int) -> Phrase:
        return summary.headline(results, players)

    def seat_results(
        self, history: History, debrief: Debrief
    ) -> Mapping[int, Mapping[str, Figure]]:
        return exports.seat_results(history, debrief)

    def findings(self, rounds: Sequence[Explained]) -> list[Finding]:
        return report_findings.of(rounds)

    def story(self, told: Any) -> list[Phrase]:
        return summary.story(told)

    def ideas(self, states: Sequence[Race]) -> Sequence[Phrase]:
        return summary.IDEA

    def bot_moves(self, seen: BotView, rng: Random) -> list[BotMove] | None:
        return bots.moves(seen, rng)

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
