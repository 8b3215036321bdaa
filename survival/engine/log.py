"""The words that a room is written in: commands ask, events record, entries order them."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from survival.engine import limits, malformed, tokens

Millis: TypeAlias = int
SeatNumber: TypeAlias = Annotated[int, Meta(ge=1, le=limits.SEAT_NUMBERS)]
Headcount: TypeAlias = Annotated[int, Meta(ge=1, le=limits.SEATS)]
# A group is a part of an organisation or a class, such as Sales. Its name is in the directory.
GroupNumber: TypeAlias = Annotated[int, Meta(ge=1, le=limits.GROUPS)]
# Someone's number on the room's list of people. As with seats, none is given out twice.
ListedNumber: TypeAlias = Annotated[int, Meta(ge=1, le=limits.SEAT_NUMBERS)]
TableNumber: TypeAlias = Annotated[int, Meta(ge=1, le=limits.TABLES)]
# Each game says which kinds of bot it knows.
BotKind: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z]{1,20}\Z")]
Actor: TypeAlias = SeatNumber | Literal["facilitator", "banker", "server"]

T = TypeVar("T")
# No shape is nested so deeply, and data that is must not exhaust the stack.
_DEEPEST = 20


class Role(StrEnum):
    FACILITATOR = "facilitator"
    PLAYER = "player"
    PROJECTOR = "projector"
    # Keeps the record of a round that is played with real chips.
    BANKER = "banker"


class Muting(NamedTuple):
    """One player stops hearing another, or hears them again."""

    seat: int
    other: int
    muted: bool


EVENTS: dict[str, type["Event"]] = {}
COMMANDS: dict[str, type["Command"]] = {}


class Event(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that happened. It names seats by number and holds no typed text."""

    kind: ClassVar[str]
    # Set on an event that undoes play, so that commands sent before it are refused.
    starts_new_take: ClassVar[bool] = False
    # Set on an event that can take back the way a round finished, so that the round goes on.
    reopens_round: ClassVar[bool] = False
    # Set on a game's event that can be added to the latest round after its end, which stands.
    may_follow_round: ClassVar[bool] = False
    # Set on an event that puts something new on the screens.
    changes_screens: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        if "kind" in vars(cls):
            EVENTS[cls.kind] = cls

    def speaker(self) -> int | None:
        """The seat that typed words with it, which are kept beside the log under its seq."""
        return None

    def muting(self) -> Muting | None:
        """For a game's own way of muting, which then covers the chat too."""
        return None


class Command(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that is asked for. One with no `kind` cannot arrive over the network."""

    kind: ClassVar[str]
    sent_by: ClassVar[Role] = Role.FACILITATOR
    also_sent_by: ClassVar[Role | None] = None
    # Set on a command whose key in the log must not say which seat sent it.
    keeps_sender_secret: ClassVar[bool] = False
    # A room that is nearly full begins nothing long, and a full one can only be wound up.
    begins_something: ClassVar[bool] = False
    winds_up: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        if "kind" in vars(cls):
            COMMANDS[cls.kind] = cls

    def said(self) -> str:
        """What a player typed with it, tidied, for its one event that has a `speaker`."""
        return ""


class GameEvent(Event, frozen=True):
    """An event of one game. Its kind starts with the game's name and a dot."""


class GameCommand(Command, frozen=True):
    """A command of one game. Its kind starts with the game's name and a dot."""

    # Set on a command whose event `reopens_round`, so that it is heard after the round's end.
    reopens_round: ClassVar[bool] = False
    # The same for an event that `may_follow_round`.
    may_follow_round: ClassVar[bool] = False


class Entry(Struct, frozen=True, gc=False):
    """An event in its place in the log."""

    seq: int
    at: Millis
    actor: Actor
    event: Event
    command_key: str = ""
    # Set on the events of one table, in a round that is played at several.
    table: int | None = None


class AtTable(Struct, frozen=True):
    """An event for one table, before it has its place in the log."""

    table: int
    event: Event


class Request(Struct, frozen=True):
    """A command with its sender, and the moment of play that the sender was looking at."""

    actor: Actor
    command: Command
    id: str
    round: int | None = None
    take: int = 1
    expires: Millis | None = None
    # The one table that a facilitator means.
    table: int | None = None
    # Made from a secret that only the sender's device holds. It is never stored.
    device_key: str = ""
    # This group's score and then those of earlier groups, for a command that may show them.
    scores: tuple[float, ...] = ()
    # Asks the database whether the sign-in or token that sent this is still good.
    sender_stands: Callable[[], object] | None = None
    # The time to which a rehearsal skips ahead first. No client can ask for this.
    later_at: Millis = 0

    @property
    def seat(self) -> int:
        """Of a command that only a player can send."""
        assert isinstance(self.actor, int)
        return self.actor

    @property
    def key(self) -> str:
        if self.command.keeps_sender_secret:
            return f"secret:{tokens.digest(f'{self.device_key or self.actor} {self.id}')[:32]}"
        return f"{self.actor}:{self.id}"


def read(data: object, shape: type[T]) -> T:
    """Check decoded JSON against a shape, and refuse it with the place where it is wrong."""
    try:
        try:
            return msgspec.convert(data, shape, str_keys=True)
        except msgspec.ValidationError:
            return msgspec.convert(_with_whole_numbers(data), shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise malformed.explain(error) from None


def _with_whole_numbers(data: object, depth: int = _DEEPEST) -> object:
    """JSON has one kind of number, and some programs write 2 as 2.0."""
    match data:
        case float() if data.is_integer() and abs(data) < 2**53:
            return int(data)
        case list() if depth:
            return [_with_whole_numbers(each, depth - 1) for each in data]
        case dict() if depth:
            return {key: _with_whole_numbers(each, depth - 1) for key, each in data.items()}
    return data


def plain(value: object) -> dict[str, Any]:
    """A struct as JSON would give it back."""
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])
