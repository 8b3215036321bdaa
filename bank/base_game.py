"""What the engine is told of Survival, however a round of it is played."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from bank import events, guide, logbook, sentences
from bank.debrief import exports, scores, slides, summary
from bank.debrief.report_findings import proposing
from bank.shared import settings, time_allowed
from bank.shared.recap import Recap, recap
from bank.shared.state import AnyBank, Bank
from bank.shared.views import FacilitatorView
from survival.engine.findings import Finding
from survival.engine.game import Explained, Game, Progress
from survival.engine.log import Event
from survival.engine.round_events import RoundStarted
from survival.engine.scoring import Scoring
from survival.engine.table_round import Round
from survival.engine.timing import Experience
from survival.engine.wording import Phrase, read_view


class BaseGame(Game[AnyBank]):
    name = "bank"
    title = Phrase("Survival")
    slide_titles = slides.TITLES
    opens_with_a_film = True
    spoilers = slides.SPOILERS
    spoilers_at_tables = slides.SPOILERS_AT_TABLES
    guide = guide.GUIDE
    scoring = Scoring(
        forecast=scores.FORECAST,
        meaning=scores.MEANING,
        higher_is_better=True,
        outcome=scores.outcome,
        score=scores.score,
        help=(events.Hinted, events.Rewound),
        needs_time=True,
    )
    premise = summary.PREMISE
    charts = summary.CHARTS
    result_columns = exports.RESULT_COLUMNS
    export_columns = exports.TRUST_COLUMNS
    sheets = exports.SHEETS
    log_filters = logbook.LOG_FILTERS
    public_events = logbook.PUBLIC

    def setup_for_log(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        return settings.for_log(setup)

    def variant(self, described: Mapping[str, Any]) -> settings.Variant:
        return settings.read_variant(described)

    def variant_for(self, setup: Mapping[str, Any]) -> dict[str, Any] | None:
        return settings.variant_for(setup)

    def recap(self, state: Bank) -> Recap:
        return recap(state)

    def too_short(
        self, setup: Mapping[str, Any], seconds: int, players: int, known: Experience
    ) -> Phrase | None:
        return time_allowed.too_short(setup, seconds, players, known)

    def topics(self, table: Round, earlier: Sequence[Round]) -> list[str]:
        return slides.topics(table, earlier)

    def sentence(self, event: Event, started: RoundStarted) -> Phrase:
        return sentences.sentence(cast(events.Own, event), started)

    def involved(self, event: Event) -> Iterable[int]:
        return logbook.involved(event)

    def thread(self, event: Event) -> int | None:
        return logbook.thread(event)

    def headline(self, results: Mapping[str, Any], players: int) -> Phrase:
        return summary.headline(results, players)

    def findings(self, rounds: Sequence[Explained]) -> list[Finding]:
        return proposing.of(rounds)

    def story(self, told: Any) -> list[Phrase]:
        return summary.story(told)

    def ideas(self, states: Sequence[Bank]) -> list[Phrase]:
        return summary.ideas(states)

    def progress(self, view: Mapping[str, Any]) -> Progress:
        seen = read_view(view, FacilitatorView)
        safe, players = seen.safe, sum(not row.away for row in seen.hands)
        words = f"{safe} of {players} safe after {seen.exchanges} bank exchanges"
        return Progress(safe / max(1, players), words)
