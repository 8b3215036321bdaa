"""What an agenda asks of a step, and what a step may know of its surroundings."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, ClassVar, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.feature import RoomCommand
from survival.engine.state import RoomState
from survival.engine.wording import Phrase
from survival.workshops.agenda.state import Place

Minutes: TypeAlias = Annotated[int, Meta(ge=0, le=limits.LONGEST_STEP_MINUTES)]


class Spot(Struct, frozen=True):
    """Where a step stands in its agenda."""

    steps: Sequence["Step"]
    index: int
    # People are not in one place.
    remote: bool = False

    @property
    def earlier(self) -> Sequence["Step"]:
        return self.steps[: self.index]

    def at(self, index: int) -> Self:
        return replace(self, index=index)


class Visit(Spot, frozen=True, kw_only=True):
    """The same, with a room that follows the agenda."""

    room: RoomState
    place: Place
    has_earlier_groups: bool
    # These two are for a round that the visit starts.
    confirmed: bool
    count_in: bool

    @property
    def made(self) -> int | None:
        """The number of the round or of the question that an earlier visit led to."""
        return self.place.made.get(self.index)


class Step(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="step",
):
    shows_rules: ClassVar[bool] = False
    # Set if it is typed letter by letter, so that the editor says what it lacks only on saving.
    is_typed: ClassVar[bool] = False

    minutes: Minutes
    # What to say. Only facilitators are sent it.
    notes: str = ""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    # In any agenda

    @abstractmethod
    def heading(self, spot: Spot) -> str | Phrase:
        """The facilitator's own words are a string."""

    def needs_phones(self) -> bool:
        """Whether people must have joined with their phones."""
        return False

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        """Tidied, or refused if it would fail on the day. One that was `followed` is a record."""
        return self

    def reworded(self, fitted: Callable[[str], str]) -> Self:
        """With each text that people see passed through `fitted`."""
        return self

    def warnings(self, spot: Spot) -> Iterator[Phrase]:
        """For the editor: what is allowed, but probably not meant."""
        yield from ()

    def seats_at_tables_of(self) -> int | None:
        return None

    def ends_hold(self) -> bool:
        """Whether it reveals the answer of the round before it."""
        return False

    def slide_title(self, spot: Spot, topic: str) -> Phrase | None:
        return None

    def order_of(self, topic: str | None) -> int:
        return 0

    # In a room

    def topics(self, visit: Visit) -> Sequence[str | None]:
        """One for each press of Next that it takes. With none, it is passed over."""
        return [None]

    def starts_round(self, visit: Visit) -> bool:
        return False

    def prepare(self, visit: Visit) -> Sequence[RoomCommand]:
        """What must happen before the room reaches it."""
        return []

    @abstractmethod
    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        """The command that puts it on the screens."""
