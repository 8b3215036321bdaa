"""What a game may offer beyond the `Game` protocol. The engine manages without any of it."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from msgspec import Struct

from survival.engine.game import GAMES, USUAL_BOT, Game, Start
from survival.engine.log import GameCommand, Millis
from survival.engine.wording import Phrase, Refusal

if TYPE_CHECKING:
    from survival.engine.rounds.table_round import Round


@runtime_checkable
class HasVariants(Protocol):
    """A game whose rules depend on its set-up."""

    def variant(self, described: Mapping[str, Any]) -> object:
        """Check what a briefing says of the round to come. Every screen is sent the result."""


@runtime_checkable
class KeepsHistory(Protocol):
    """A game in which a player can look back."""

    def seat_history(self, state: Any, seat: int) -> object:
        """What has lately happened to one player. It is sent only when they ask."""


class TableScore(Struct, frozen=True):
    """How one table is doing. The first three go on the wall, and the rest to the facilitator."""

    progress: float
    figure: Phrase
    # Lower is better, and it must not favour a size of table.
    rank: tuple[float, ...]
    # Why the table needs help, and whether it is lost without it.
    trouble: Phrase | None = None
    urgent: bool = False
    # Whether it is up to the players to act, so that a silence is a stall.
    players_turn: bool = True


@runtime_checkable
class RanksTables(Protocol):
    """Without this, tables are ranked by `progress` and then by time."""

    standings_method: Phrase

    def table_score(self, state: Any, elapsed: Millis) -> TableScore:
        """`elapsed` stops when the table finishes."""

    def shared_view(self, states: Sequence[Any]) -> object:
        """What the wall shows beside the standings. It is about no one table."""


@runtime_checkable
class SharesBetweenTables(Protocol):
    """A game whose tables must stay in step, as they do on shared rolls."""

    def for_all_tables(self, command: GameCommand, states: Sequence[Any]) -> GameCommand:
        """The form in which every table gets a facilitator's command, with the same randomness."""


@runtime_checkable
class ScalesSetup(Protocol):
    """A game with set-ups that suit only one number of players."""

    def setup_for(self, setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
        """The nearest set-up for a table of this size."""


@runtime_checkable
class DealsSilos(Protocol):
    def start_silos(
        self, setup: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random
    ) -> Start:
        """One game for all these groups, which none of them can win alone."""


@runtime_checkable
class PlaysWithoutSeats(Protocol):
    """A game that can be played with real pieces. Its `room_view` also answers a banker."""

    def needs_no_seats(self, described: Mapping[str, Any]) -> bool:
        """Of a set-up, a round's settings or a briefing's variant."""

    def headcount(self, state: Any) -> int:
        """How many people play such a round."""


@runtime_checkable
class BriefsForSetup(Protocol):
    """Without this, an agenda shows a game's usual rules."""

    def variant_for(self, setup: Mapping[str, Any]) -> Mapping[str, Any] | None:
        """What `room.brief` should be told of a round with this set-up."""


@runtime_checkable
class NamesSlides(Protocol):
    """A game whose debrief slides an agenda can choose from."""

    # Each slide's title, by the `topic` that the game's script gives it, in the debrief's order.
    slide_titles: Mapping[str, Phrase]
    # The slides that would spoil another round of this game.
    spoilers: Collection[str]

    def topics(self, table: "Round", earlier: Sequence["Round"]) -> Sequence[str]:
        """The slides that this table's debrief is sure to have."""


@runtime_checkable
class TidiesSetup(Protocol):
    def setup_for_log(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        """The same set-up without typed text, which anonymising could not take out of the log."""


@runtime_checkable
class HasNewerSetups(Protocol):
    def archive_version(self, setup: Mapping[str, Any]) -> int:
        """The oldest version of the archive that can hold a round with this set-up."""


@runtime_checkable
class HasOnlookers(Protocol):
    """A game in which someone can be dealt in and only watch."""

    def took_part(self, results: Mapping[str, Any]) -> Collection[int]:
        """The seats that played, from a round's results."""


class Outcome(Struct, frozen=True):
    """How a round ended. `figure` is what a room can be asked to predict."""

    words: Phrase
    figure: int | None


class Condition(Struct, frozen=True):
    """One thing about a round's set-up that bears on its score."""

    value: Hashable
    words: Phrase


class Score(Struct, frozen=True):
    """How well a group played, as a percentage that does not depend on its size."""

    percent: float
    # Two scores compare fairly only if these have equal values. A game gives the same ones in the
    # same order for every round, and `setup` says the main ones in one phrase.
    conditions: tuple[Condition, ...]
    setup: Phrase
    # What the percentage stands for, if the round's `Outcome` does not say so.
    words: Phrase | None = None
    # People or chips came or went in a way that bears on the score, so it is like no other.
    changed: bool = False


@runtime_checkable
class KeepsScore(Protocol):
    """A game whose rounds can be predicted, and compared between groups."""

    # The question whose answer is the `figure` of an `Outcome`.
    forecast: Phrase
    score_meaning: Phrase
    higher_is_better: bool

    def outcome(self, states: Sequence[Any]) -> Outcome:
        """Of all the tables together."""

    def score(self, tables: Sequence["Round"]) -> Score | None:
        """Of all the tables together. None if the round says nothing about the group."""


def setup_for(game: Game[Any], setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
    return game.setup_for(setup, players) if isinstance(game, ScalesSetup) else setup


def needs_no_seats(game: Game[Any], described: Mapping[str, Any]) -> bool:
    return isinstance(game, PlaysWithoutSeats) and game.needs_no_seats(described)


def setup_for_log(game: Game[Any], setup: Mapping[str, Any]) -> Mapping[str, Any]:
    return game.setup_for_log(setup) if isinstance(game, TidiesSetup) else setup


def bot_kinds(*games: Game[Any]) -> list[str]:
    """Of these games, or of all. A game may list its own in `bot_kinds`, the ablest first."""
    kinds = (kind for game in games or GAMES.values() for kind in getattr(game, "bot_kinds", ()))
    return list(dict.fromkeys([USUAL_BOT, *kinds]))


def require_bot_kind(kind: str | None) -> None:
    if kind is not None and kind not in bot_kinds():
        raise Refusal("There is no kind of bot called “{name}”.", name=kind)
