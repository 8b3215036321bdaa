"""An agenda, and the commands and events of a room that follows one."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from survival.engine import limits
from survival.engine.log import Command, Event
from survival.engine.rounds.events import DirectoryEvent, Topic
from survival.workshops.questions.events import Question

StepNumber: TypeAlias = Annotated[int, Meta(ge=0, le=limits.AGENDA_STEPS)]
Minutes: TypeAlias = Annotated[int, Meta(ge=0, le=limits.LONGEST_STEP_MINUTES)]

# A debrief can show these two besides its game's own slides.
FORECAST = "forecast"
EARLIER_GROUPS = "earlier_groups"


class _Step(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="step",
):
    minutes: Minutes
    # What to say. Only facilitators are sent it.
    notes: str = ""


class _WordsStep(_Step, frozen=True, kw_only=True):
    title: str = ""
    text: str = ""


class WelcomeStep(_WordsStep, frozen=True, tag="welcome"):
    """The code to join by, and no rules yet."""


class SlideStep(_WordsStep, frozen=True, tag="slide"):
    pass


class BreakStep(_WordsStep, frozen=True, tag="break"):
    """Every screen counts its minutes down."""


class RulesStep(_Step, frozen=True, kw_only=True, tag="rules"):
    """The rules of the next round in the agenda."""

    # Seat a room that has no tables yet at tables of about this size.
    table_size: Annotated[int, Meta(ge=2, le=limits.SEATS)] | None = None


class RoundStep(_Step, frozen=True, kw_only=True, tag="round"):
    game: str
    seconds: Annotated[int, Meta(ge=limits.SHORTEST_ROUND, le=limits.LONGEST_ROUND)] | None = None
    setup: dict[str, Any] = {}
    break_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    silos: bool = False


class DebriefStep(_Step, frozen=True, kw_only=True, tag="debrief"):
    """Slides about the round before it in the agenda. Those that do not apply are passed over."""

    slides: tuple[Topic, ...]
    # Reaching it reveals the answer that the game's rounds have held back.
    reveal: bool = False


class QuestionStep(_Step, frozen=True, kw_only=True, tag="question"):
    question: Question


WordsStep: TypeAlias = WelcomeStep | SlideStep | BreakStep
AgendaStep: TypeAlias = WordsStep | RulesStep | RoundStep | DebriefStep | QuestionStep


class Agenda(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    about: str = ""
    # People are not in one place, so their own devices show the slides.
    remote: bool = False
    steps: tuple[AgendaStep, ...]

    @property
    def rounds(self) -> dict[int, RoundStep]:
        """By their place among the steps."""
        return {n: step for n, step in enumerate(self.steps) if isinstance(step, RoundStep)}

    def minutes_before(self, step: int) -> int:
        return sum(earlier.minutes for earlier in self.steps[:step])

    def round_before(self, step: int) -> tuple[int, RoundStep] | None:
        rounds = [(n, s) for n, s in enumerate(self.steps[:step]) if isinstance(s, RoundStep)]
        return rounds[-1] if rounds else None

    def round_after(self, step: int) -> RoundStep | None:
        return next((s for s in self.steps[step:] if isinstance(s, RoundStep)), None)


def kind_of(step: AgendaStep) -> str:
    return str(step.__struct_config__.tag)


class Move(Command, frozen=True, kw_only=True):
    # The `agenda_at` that the sender saw. With it, two people who press at once move one step.
    at: int | None = None
    # The facilitator has seen the game's warning about the round that this would start.
    confirmed: bool = False
    # That round's clock waits for a 3-2-1 on the screens.
    count_in: bool = False


class Next(Move, frozen=True):
    kind = "agenda.next"


class Back(Move, frozen=True):
    """It never starts a round."""

    kind = "agenda.back"


class Jump(Move, frozen=True, kw_only=True):
    """To a step, counted from 0. One more than the last is the end."""

    kind = "agenda.jump"
    step: StepNumber


class DropAgenda(Command, frozen=True):
    kind = "agenda.drop"


class UseAgenda(Command, frozen=True):
    """From a page. The room keeps a copy, so that a later edit does not change it."""

    agenda: Agenda


class AgendaSet(DirectoryEvent, frozen=True):
    """The agenda itself is kept under this seq."""

    kind = "agenda.set"


class AgendaDropped(Event, frozen=True):
    kind = "agenda.dropped"


class StepReached(Event, frozen=True, omit_defaults=True):
    """The event after this one puts the step on the screens."""

    kind = "agenda.reached"
    step: StepNumber
    # Which slide, in a debrief.
    topic: Topic | None = None
