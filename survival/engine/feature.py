"""What a feature of the room is made of, and where features register.

A feature is one folder. Its commands say which events they lead to, its events say how they change
the room and how the log tells of them, and its `feature.py` lists the rest.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from types import ModuleType
from typing import Any, ClassVar, TypeAlias

from msgspec import Struct

from survival.engine.directory import Directory, W, Wording
from survival.engine.extending import Extensible
from survival.engine.log import Actor, AtTable, Command, Entry, Event, Millis, Request
from survival.engine.room_round import RoomRound
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.views import ForSeat, SharedView
from survival.engine.wording import Phrase, Refusal

Decided: TypeAlias = Sequence[Event | AtTable]
LookUp: TypeAlias = Callable[[Snapshot, Actor, Mapping[str, Any]], object]


class RoomEvent(Event, frozen=True):
    """An event of a feature, and not of a round or a game."""

    # How a debrief tells of it, if it happened during the round. It names nobody.
    intervention: ClassVar[Phrase | None] = None
    # Set if its command has a `wording`, which it must then be able to read from an archive.
    has_wording: ClassVar[bool] = False

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        """The room after it. It raises a `Refusal` if it could not have happened."""
        return room

    @abstractmethod
    def sentence(self, text: str | None) -> Phrase:
        """For the log. `text` is what was typed with it, which an anonymised room has lost."""

    def involved(self) -> Collection[int]:
        """The seats that it names."""
        return ()

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """The seats whose own view it changes, or None for all of them."""
        return None

    def witnesses(self, round: RoomRound) -> Collection[int]:
        """The tables in whose history it belongs."""
        return round.tables.keys()

    def actor_for(self, sender: Actor) -> Actor:
        """Whom the log names."""
        return sender

    def vet(self, before: RoomState, entry: Entry) -> None:
        """Refuse an imported entry that `apply` takes, but that no command leads to."""
        if isinstance(entry.actor, int):
            raise Refusal("A player cannot have done this.")

    def read_wording(self, data: dict[str, Any], after: RoomState) -> Wording:
        """From an archive, under the same rules as what is typed in a live room."""
        raise Refusal("This event has no text beside it.")


def quoting(sentence: Phrase, text: str | None) -> Phrase:
    return Phrase("{event} “{text}”", event=sentence, text=text) if text else sentence


class DirectoryEvent(RoomEvent, frozen=True):
    """Marks a change in the room's directory, so that every worker reads that again."""

    # Set if any part of the directory may have changed.
    changes_all: ClassVar[bool] = False


class ErasingEvent(DirectoryEvent, frozen=True):
    """One person has been erased, so every worker forgets what it had read of them."""


def erased_seats(entries: Iterable[Entry]) -> set[int]:
    erasures = (entry.event for entry in entries if isinstance(entry.event, ErasingEvent))
    return {seat for event in erasures for seat in event.involved()}


class RoomCommand(Command, frozen=True):
    """A command of a feature, and not of a game."""

    @abstractmethod
    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        """The events that it asks for. Their `apply` still has the last word on them."""

    def wording(self) -> Wording | None:
        """Its typed text, tidied, to keep under the seq of its first event."""
        return None


class RoundCommand(RoomCommand, frozen=True):
    """Must name the room's latest round, so that a late one cannot land in the next."""


class AdminCommand(RoomCommand, frozen=True):
    """Changes nothing in play, so a room that is closed to play takes it too."""

    winds_up = True


class Storage:
    """All that one room keeps outside its log. A room with no database keeps nothing."""

    def complete(self, command: RoomCommand, room: RoomState) -> RoomCommand:
        """The command, with what only the database knows."""
        return command

    def keep(self, request: Request, entries: Sequence[Entry], room: RoomState) -> None:
        """Keep the typed part of a command, or refuse it."""

    def wording(self, seq: int, kind: type[W]) -> W | None:
        return None


class CompoundCommand(Command, frozen=True):
    """Stands for several commands, which commit together or not at all."""

    @abstractmethod
    def parts(self, room: RoomState, request: Request, storage: Storage) -> Sequence[RoomCommand]:
        """Only the last may have anything to keep, so that a refusal leaves nothing behind."""


class FeatureStore(Extensible):
    """A feature's rows outside the log. They are written in the transaction of their events."""

    # After one of these events, a live room loads this feature's share of its directory again.
    changed_by: tuple[type[Event], ...] = ()

    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        """Any feature's command, with what only these rows know."""
        return command

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        """`room` is as the command left it. A refusal must come before anything is written."""

    def tidy_up(
        self, room_id: int, before: RoomState, entries: Sequence[Entry], after: RoomState
    ) -> None:
        """At the end of a commit, for events that may have come from no command."""

    def load(self, room_id: int, directory: Directory) -> Directory:
        """The directory, with this feature's share."""
        return directory

    def load_live(self, room_id: int, directory: Directory) -> Directory:
        """The same for a live room, which reads nothing later and counts its `typed_bytes`."""
        return self.load(room_id, directory)

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        """Read again only what these entries have changed. That includes `erased_seats`."""
        changes: tuple[type[Event], ...] = (ErasingEvent, *self.changed_by)
        changed = any(isinstance(entry.event, changes) for entry in entries)
        return self.load(room_id, directory) if changed else directory

    def erase(self, room_id: int) -> None:
        """The room is being anonymised. Rows of an `EventText` model go by themselves."""

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        """Delete all that says who sat there and what they wrote. The key is renewed afterwards."""

    def is_remote(self, room_id: int) -> bool:
        """Whether people are not in one place, so that their own devices show the slides."""
        return False


class Feature(Struct, frozen=True, kw_only=True):
    # Importing this module is what makes its commands and their events known.
    commands: ModuleType
    views: Sequence[type[SharedView | ForSeat]] = ()
    store: FeatureStore = FeatureStore()
    # By the name that each is stored under.
    wordings: Mapping[str, type[Wording]] = {}
    # Its answer to an event, from the room before and after that. Of a game's events, it hears
    # only those with a `speaker` or a `muting`.
    follow: Callable[[RoomState, RoomState, Entry], RoomState] | None = None
    # What it does when the room has been idle for too long. Later features go first.
    when_idle: Callable[[RoomState], Sequence[Event]] | None = None
    # Refuses a command with which a player has `said` something, for a limit of live play.
    admit_words: Callable[[RoomState, Request, Millis], None] | None = None
    # What a player or a facilitator can ask for without changing anything, by the message's type.
    look_ups: Mapping[str, LookUp] = {}
    # Whether its shared view now depends on the table at which a player is `seated`.
    tells_tables_apart: Callable[[RoomState], bool] | None = None


FEATURES: list[Feature] = []


def register(*features: Feature) -> None:
    FEATURES.extend(features)
