"""What a game tells agendas: what to say about a round of it, and which slides suit that round."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from survival.engine.wording import Phrase


class Cue(StrEnum):
    """A place in a workshop where what is said depends on the game and its set-up."""

    # The slide that people see as they arrive, and what to do meanwhile.
    ARRIVAL = auto()
    ARRIVAL_NOTE = auto()
    # The slide that leads into a game.
    THEME = auto()
    PREMISE = auto()
    THEME_NOTE = auto()
    # With the rules.
    GOAL = auto()
    GOAL_AT_TABLES = auto()
    READING_THE_RULES = auto()
    # A prediction, and how to ask for it.
    FORECAST = auto()
    FORECAST_NOTE = auto()
    # What to do during a round, and what to watch for.
    FIRST_TRY = auto()
    FIRST_WATCH = auto()
    SECOND_TRY = auto()
    SECOND_WATCH = auto()
    # The break before another round.
    PLAN = auto()
    PLAN_NOTE = auto()
    # A scale that is asked before the first round and after the last.
    CONFIDENCE = auto()
    # Between two rounds, with the answer still a secret.
    RECALL = auto()
    RECALL_NOTE = auto()
    SECRET = auto()
    OBSTACLE_OF_KNOWLEDGE = auto()
    OBSTACLE_OF_PLAY = auto()
    PAIR_WORK = auto()
    PAIR_WORK_NOTE = auto()
    PAIR_WORK_CHECK = auto()
    # After a round in silos.
    SILOS = auto()
    SILOS_ADMISSION = auto()
    # The explanation.
    BEFORE_THE_ANSWER = auto()
    ANSWER = auto()
    ANSWER_FOR_A_CLASS = auto()
    AFTER_THE_ANSWER = auto()
    # Taking it to work.
    AT_WORK = auto()
    AT_WORK_NOTE = auto()
    # The sentence that each pupil finishes, to keep.
    COMMITMENT_FOR_A_CLASS = auto()

    @property
    def mark(self) -> str:
        """What a shipped agenda has in place of the line, until it is given its words."""
        return f"<{self}>"

    @property
    def looks_ahead(self) -> bool:
        """Whether it is about the round to come. Those listed after `PLAN_NOTE` look back."""
        cues = list(Cue)
        return cues.index(self) <= cues.index(Cue.PLAN_NOTE)


class Scene(Struct, frozen=True):
    """A round, as seen from one step of an agenda."""

    game: str
    setup: Mapping[str, Any]
    silos: bool
    # People are on a call.
    remote: bool
    # The round's answer is still held back at that step.
    held: bool
    # The round before it had the same game and the same rules.
    again: bool


class Line(NamedTuple):
    """One line of a step's notes or text. Its values may be phrases, and nothing else varies."""

    words: Phrase
    fits: Callable[[Scene], bool] = lambda scene: True


class Guide(Struct, frozen=True):
    # For each cue, the first line that fits is used. With none, agendas have words for any game.
    lines: Mapping[Cue, Sequence[Line]] = {}
    # What a debrief takes in place of another game's slides, between rounds and to explain.
    between_rounds: Sequence[str] = ()
    explanation: Sequence[str] = ()
    # The slides that no debrief of such a round has, however it is played.
    lacks: Callable[[Scene], Collection[str]] = lambda scene: ()
