"""How a game says how well a table or a room is doing."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from survival.engine.log import Event
from survival.engine.wording import Phrase

if TYPE_CHECKING:
    from survival.engine.table_round import Round


class Allowance(Struct, frozen=True):
    """For a table whose rank is its time, set against how much it had to do."""

    seconds: int
    # These replace its figure and the game's method once it is placed above a faster table.
    figure: Phrase
    method: Phrase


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
    allowance: Allowance | None = None
    # The play time of its latest progress, in a game where not every move is that.
    stuck_since: int | None = None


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


class Scoring(Struct, frozen=True, kw_only=True):
    """With this, a game's rounds can be predicted, and compared between tries and groups."""

    # The question whose answer is the `figure` of an `Outcome`.
    forecast: Phrase
    meaning: Phrase
    higher_is_better: bool
    # Both are of all the tables together. A round that says nothing about the group has no score.
    outcome: Callable[[Sequence[Any]], Outcome]
    score: Callable[[Sequence["Round"]], Score | None]
    # The events by which a facilitator helps, so that a result is not the players' alone.
    help: tuple[type[Event], ...] = ()
    # Whether a round that is stopped early scores worse for it.
    needs_time: bool = False
