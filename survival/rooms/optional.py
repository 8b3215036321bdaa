"""What a game may offer beyond the `Game` protocol. The engine manages without any of it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from survival.rooms.game import GAMES, USUAL_BOT, Game, Start
from survival.rooms.log import GameCommand, Millis
from survival.rooms.wording import Phrase, Refusal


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


def setup_for(game: Game[Any], setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
    return game.setup_for(setup, players) if isinstance(game, ScalesSetup) else setup


def bot_kinds(*games: Game[Any]) -> list[str]:
    """Of these games, or of all. A game may list its own in `bot_kinds`, the ablest first."""
    kinds = (kind for game in games or GAMES.values() for kind in getattr(game, "bot_kinds", ()))
    return list(dict.fromkeys([USUAL_BOT, *kinds]))


def require_bot_kind(kind: str | None) -> None:
    if kind is not None and kind not in bot_kinds():
        raise Refusal("There is no kind of bot called “{name}”.", name=kind)
