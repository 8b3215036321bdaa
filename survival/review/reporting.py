"""What reviewing asks of a game. Each answers in a `reporting` module in its own package."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Protocol, TypeAlias, runtime_checkable

from survival.engine.game import Debrief, game_named
from survival.engine.log import Entry, Event, GameEvent
from survival.engine.rounds.events import RoundStarted
from survival.engine.rounds.history import History, Listing
from survival.engine.rounds.room_round import RoomRound
from survival.engine.rounds.table_round import Round
from survival.engine.wording import Phrase

Figure: TypeAlias = int | float | str | list[int] | None
Topics: TypeAlias = Mapping[str, tuple[Phrase, tuple[type[Event], ...]]]


@runtime_checkable
class Reporting(Protocol):
    # The log's filters: each has a key, a label and the events that it keeps.
    TOPICS: Topics
    # The keys of `results`. The report shows them under these headings.
    RESULT_COLUMNS: Mapping[str, Phrase]

    def sentence(self, event: Event, started: RoundStarted) -> Phrase:
        """One of the game's events, in words."""

    def involved(self, event: Event) -> Iterable[int]:
        """The seats that it names."""

    def headline(self, results: Mapping[str, Any], players: int) -> Phrase:
        """How a round went, from its `round.ended` alone."""

    def results(self, history: History, debrief: Debrief) -> Mapping[int, Mapping[str, Figure]]:
        """How a finished round went for each seat."""

    def vet(self, round: Round, entry: Entry) -> None:
        """Refuse an imported entry that the fold would take, but that no command leads to."""


@runtime_checkable
class HasThreads(Protocol):
    """Optional, for a game in which several events are about one thing, such as an offer."""

    def thread(self, event: Event) -> int | None:
        """That thing's number in its round. Whoever is in one of its events is shown them all."""


@runtime_checkable
class TellsStories(Protocol):
    """Optional, for the page that each participant keeps."""

    def story(self, told: Any) -> list[Phrase]:
        """One seat's story from the debrief, in sentences."""


def premise(game: str) -> Phrase | None:
    """What a game asks of people, for a reader who was not there. It may give it as `PREMISE`."""
    return getattr(of(game), "PREMISE", None)


def idea(game: str, rounds: Iterable[RoomRound]) -> list[Phrase]:
    """What a game teaches, answer and all. It may give the paragraphs as `IDEA`.

    If they depend on the set-up, its `ideas(states)` gives them for the rounds that were played.
    There are none while a round holds its answer back.
    """
    module, own = of(game), [round for round in rounds if round.started.game == game]
    if any(round.held for round in own):
        return []
    if ideas := getattr(module, "ideas", None):
        return list(ideas([round.tables[round.last_playing].state for round in own if round.ended]))
    return list(getattr(module, "IDEA", ()))


def charts(game: str) -> Sequence[str]:
    """The slides that a sponsor's report has at first. A game may list their topics as `CHARTS`."""
    return getattr(of(game), "CHARTS", ())


def gives_away(event: Event) -> bool:
    """Whether an event shows a hand or an answer. A game lists those that do not as `PUBLIC`."""
    if not isinstance(event, GameEvent):
        return False
    return not isinstance(event, getattr(of(event.kind.partition(".")[0]), "PUBLIC", ()))


def listings(game: str) -> Mapping[str, Listing]:
    """The sheets that a game adds to the exports, which it may list as `SHEETS`."""
    module = of(game)
    if columns := getattr(module, "EXCHANGE_COLUMNS", None):  # The released way to add one.
        return {"exchanges": Listing(Phrase("Trades"), columns, getattr(module, "exchanges"))}  # noqa: B009
    return getattr(module, "SHEETS", {})


@cache
def of(game: str) -> Reporting:
    module = import_module(f"{game_named(game).name}.reporting")
    if not isinstance(module, Reporting):
        raise TypeError(f"{module.__name__} lacks part of survival.review.reporting.Reporting.")
    return module
