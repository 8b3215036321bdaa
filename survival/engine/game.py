"""What the engine asks of a game, and where games register."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from survival.engine.log import Actor, Command, Event, GameCommand, Millis, Role
from survival.engine.rounds.events import BotKind
from survival.engine.wording import Phrase, Refusal

if TYPE_CHECKING:
    from survival.engine.rounds.history import History

State = TypeVar("State")
# The table at which each seat sits.
Tables: TypeAlias = Mapping[int, int]
USUAL_BOT = "optimal"


class Moment(Struct, frozen=True):
    """Where in a round an event falls, and who caused it."""

    seq: int
    elapsed: Millis
    actor: Actor
    # True only for an event that `may_follow_round`, and does.
    after_the_end: bool = False
    # Empty unless the round is played in silos.
    silos: Tables = {}


class Start(Struct, frozen=True):
    settings: object
    events: Sequence[Event] = ()
    # Why this set-up needs the facilitator's confirmation, if it does.
    warning: Phrase | None = None
    # The game's answer is held back until the facilitator reveals it.
    held: bool = False
    # Why a part of this set-up could have no effect, if one could not. A command is then refused.
    # An agenda or an archive that was saved with it goes on without that part.
    senseless: Refusal | None = None


class Mark(Struct, frozen=True):
    """A turning point, for the replay's timeline. It names nobody."""

    seq: int
    label: Phrase


class Debrief(Struct, frozen=True):
    """A finished round explained. `full` is for the report alone; `public` may go on a wall."""

    full: object
    public: object
    stories: Mapping[int, object]
    marks: Sequence[Mark] = ()
    # The solver's verdict on an event, by its seq.
    verdicts: Mapping[int, Phrase] = {}


class BotMove(Struct, frozen=True):
    """A command for a bot to send, or with no seat, one for the facilitator."""

    seat: int | None
    command: Command


class BotView(Struct, frozen=True):
    """All that the bots' conductor knows: the facilitator's view, as JSON gives it."""

    view: Mapping[str, Any]
    bots: Mapping[int, BotKind]
    people: Collection[int]
    elapsed: Millis
    # Whether to leave people time to act. A rehearsal that nobody watches does not.
    patient: bool
    # Those among `people` who are the bots of another conductor.
    other_bots: Collection[int] = ()


Table = BotView  # Its released name, which games import.


class Progress(NamedTuple):
    fraction: float
    words: str


class Game(Protocol[State]):
    """A game is pure: states are immutable, and time and randomness are passed in.

    A state is one table's. What a game may offer besides is in `survival.engine.optional`.
    """

    name: str
    title: Phrase

    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        """Turn the facilitator's choices into a round's settings and its first events."""

    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> State:
        """The state before any event."""

    def decide(self, state: State, command: GameCommand, at: Moment, rng: Random) -> list[Event]:
        """The events that a command asks for. `apply` still has the last word on them."""

    def apply(self, state: State, event: Event, at: Moment) -> State:
        """The next state, after a game event, `Entered` or `Left`.

        This is the one place where the rules are checked, for live play and for imports alike:
        an event that breaks them raises a `Refusal`.
        """

    def consequences(self, state: State, event: Event) -> list[Event]:
        """The events that must follow `event`, given the state that it led to."""

    def due(self, state: State) -> Millis | None:
        """The play time at which the game next acts by itself."""

    def on_due(self, state: State, rng: Random) -> list[Event]:
        """What it does then. The events must move `due` on."""

    def is_over(self, state: State) -> bool: ...

    def results(self, state: State) -> object:
        """What `round.ended` records."""

    def recap(self, state: State) -> object:
        """A few figures that set this round beside others."""

    def concerns(self, before: State, after: State, event: Event) -> Collection[int] | None:
        """The seats whose own view an event changes, or None for all of them."""

    def room_view(self, state: State, role: Role) -> object:
        """What all screens of a role share. A player's must not grow with the room."""

    def seat_view(self, state: State, seat: int) -> object:
        """What one player alone sees."""

    def listing(self, state: State, seat: int) -> object:
        """What another player may learn by looking this seat up."""

    def debrief(self, history: "History") -> Debrief:
        """Explain a finished round. It may take a while, and runs on a thread of its own."""

    def bot_moves(self, table: BotView, rng: Random) -> list[BotMove] | None:
        """What the bots do next: nothing for now (empty), or nothing ever again (None)."""

    def rehearsal_setup(self, difficulty: str | None) -> dict[str, Any]:
        """The set-up that `survival rehearse` plays."""

    def progress(self, view: Mapping[str, Any]) -> Progress:
        """How far a round has come, from the facilitator's view as JSON gives it."""


GAMES: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    GAMES[game.name] = game


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal("There is no game called “{name}”.", name=name[:40])
    return GAMES[name]
