"""What the engine asks of a game, and where games register."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from survival.engine import figures
from survival.engine.extending import Extensible
from survival.engine.findings import Finding
from survival.engine.guide import Guide
from survival.engine.lifelike import LIFELIKE, Lifelike
from survival.engine.log import (
    Actor,
    BotKind,
    Command,
    Entry,
    Event,
    GameCommand,
    Millis,
    Muting,
    Role,
)
from survival.engine.round_events import RoundStarted
from survival.engine.scoring import Scoring, TableScore
from survival.engine.tidy import Tidy
from survival.engine.timing import Experience, Timing
from survival.engine.wording import Phrase, Refusal, Who

if TYPE_CHECKING:
    from survival.engine.rounds.history import History
    from survival.engine.table_round import Round

State = TypeVar("State")
# The table at which each seat sits.
Tables: TypeAlias = Mapping[int, int]
Figure: TypeAlias = int | float | str | list[int] | None
# The log's filters, each with its key, its label and the events that it keeps.
LogFilters: TypeAlias = Mapping[str, tuple[Phrase, tuple[type[Event], ...]]]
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
    # What the game's `whole_room` needs to know of this table. No screen is sent it.
    for_the_room: object = ()


class Explained(NamedTuple):
    """A round that has ended and holds nothing back. Both mappings are by table."""

    number: int
    tables: Mapping[int, "Round"]
    # The `public` part of each debrief.
    reports: Mapping[int, Any]


class BotMove(Struct, frozen=True):
    """A command for a bot to send, or with no seat, one for the facilitator."""

    seat: int | None
    command: Command


class BotView(Struct, frozen=True):
    """What bots know that are not lifelike: the facilitator's view, as JSON gives it."""

    view: Mapping[str, Any]
    bots: Mapping[int, BotKind]
    people: Collection[int]
    elapsed: Millis
    # Whether to leave people time to act. A rehearsal that nobody watches does not.
    patient: bool
    # Those among `people` who are lifelike bots, or those of another conductor.
    other_bots: Collection[int] = ()


class Progress(NamedTuple):
    fraction: float
    words: str


class GameSheet(Struct, frozen=True):
    """A sheet that a game adds to the exports, with a row for some of a round's events."""

    title: Phrase
    columns: Sequence[str]
    # A round that is still open has no debrief.
    rows: Callable[["History", Debrief | None], Iterable[tuple[Entry, Mapping[str, object]]]]


class Game(Extensible, Generic[State]):
    """A game is pure: states are immutable, and time and randomness are passed in.

    A state is one table's. A game must supply the abstract members, and may replace any other.
    """

    name: str
    title: Phrase

    # Setting a round up

    @abstractmethod
    def start(
        self, setup: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
    ) -> Start:
        """Turn the facilitator's choices into a round's settings and its first events."""

    def start_silos(
        self, setup: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random
    ) -> Start:
        """One game for all these groups, which none of them can win alone."""
        raise Refusal("This game cannot be played in silos.")

    def setup_for(self, setup: Mapping[str, Any], players: int) -> Mapping[str, Any]:
        """The nearest set-up for a table of this size."""
        return setup

    def setup_for_log(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        """The same set-up without typed text, which anonymising could not take out of the log."""
        return setup

    def variant(self, described: Mapping[str, Any]) -> object:
        """Check what a briefing says of the round to come. Every screen is sent the result."""
        raise Refusal("This game has only one set of rules.")

    def variant_for(self, setup: Mapping[str, Any]) -> Mapping[str, Any] | None:
        """What `room.brief` should be told of a round with this set-up."""
        return None

    # Real chips

    # The same game under the same name, for a set-up that says `"real_chips": true`. Its rounds
    # have no seats, and its `room_view` answers a banker too.
    with_real_chips: "Game[Any] | None" = None

    def headcount(self, state: State) -> int:
        """How many people play a round that has no seats."""
        return 0

    # Play

    @abstractmethod
    def opening(self, settings: Mapping[str, Any], seats: Sequence[int]) -> State:
        """The state before any event."""

    @abstractmethod
    def decide(self, state: State, command: GameCommand, at: Moment, rng: Random) -> list[Event]:
        """The events that a command asks for. `apply` still has the last word on them."""

    @abstractmethod
    def apply(self, state: State, event: Event, at: Moment) -> State:
        """The next state, after a game event, `Entered` or `Left`.

        This is the one place where the rules are checked, for live play and for imports alike:
        an event that breaks them raises a `Refusal`.
        """

    def consequences(self, state: State, event: Event) -> list[Event]:
        """The events that must follow `event`, given the state that it led to."""
        return []

    def mute_command(self, muting: Muting) -> GameCommand | None:
        """If players can mute each other in this game. Its event must have that `muting`."""
        return None

    def due(self, state: State) -> Millis | None:
        """The play time at which the game next acts by itself."""
        return None

    def on_due(self, state: State, rng: Random) -> list[Event]:
        """What it does then. The events must move `due` on."""
        raise NotImplementedError

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def results(self, state: State) -> object:
        """What `round.ended` records."""

    def took_part(self, dealt_in: Collection[int], results: Mapping[str, Any]) -> Collection[int]:
        """The seats that played, if someone can be dealt in and only watch."""
        return dealt_in

    # Screens

    # Those fields of a player's `room_view` that may lag by seconds in a very large group.
    running_figures: Collection[str] = ()

    @abstractmethod
    def room_view(self, state: State, role: Role) -> object:
        """What all screens of a role share. A player's must not grow with the room."""

    @abstractmethod
    def seat_view(self, state: State, seat: int) -> object:
        """What one player alone sees."""

    def concerns(self, before: State, after: State, event: Event) -> Collection[int] | None:
        """The seats whose own view an event changes, or None for all of them."""
        return None

    def listing(self, state: State, seat: int) -> object:
        """What another player may learn by looking this seat up."""
        return None

    def whom_to_help(self, state: State, seat: int, chosen: int | None) -> object:
        """A few others whom this player could help, with `chosen` if that seat still needs it.

        It is sent only when they ask.
        """
        return []

    def seat_history(self, state: State, seat: int) -> object:
        """What has lately happened to one player. It is sent only when they ask."""
        return []

    def recap(self, state: State) -> object:
        """A few figures that set this round beside others."""
        return None

    def timing(self, table: "Round") -> Timing | None:
        """How long a finished round took its people, if it says anything about that."""
        return None

    def too_short(
        self, setup: Mapping[str, Any], seconds: int, players: int, known: Experience
    ) -> Phrase | None:
        """For an agenda's author: why people would need longer than this."""
        return None

    # Tables

    standings_method = Phrase(
        "Tables are ranked by how far they have come, and then by their time."
    )
    # Every facilitator's command then reaches all tables, with the same randomness.
    tables_share_commands = False

    def for_all_tables(self, command: GameCommand, states: Sequence[State]) -> GameCommand:
        """The form in which tables that share commands get one."""
        return command

    def seat_named(self, command: GameCommand) -> int | None:
        """A facilitator's command about one seat goes to that seat's table alone."""
        return None

    def table_score(self, table: "Round") -> TableScore:
        """The table's clock stops when it finishes."""

        def spell(value: Any) -> object:
            return {"seat": value.seat, "name": ""} if isinstance(value, Who) else vars(value)

        view = msgspec.json.encode(self.room_view(table.state, Role.FACILITATOR), enc_hook=spell)
        fraction = self.progress(msgspec.json.decode(view)).fraction
        figure = Phrase("{percent}% of the way", percent=figures.percentage(fraction))
        took = table.finish.elapsed if table.finish else float("inf")
        return TableScore(fraction, figure, (-fraction, took))

    def shared_view(self, states: Sequence[State]) -> object:
        """What the wall shows beside the standings. It is about no one table."""
        return None

    # The debrief, and agendas

    # Each slide's title, by its topic, in the debrief's order.
    slide_titles: Mapping[str, Phrase] = {}
    # Whether the first is a film, which the numbers in an older log do not count.
    opens_with_a_film = False
    # The slides that would spoil another round of this game.
    spoilers: Collection[str] = ()
    # Those that tell a group only what it did, and so would spoil it for the other tables.
    spoilers_at_tables: Collection[str] = ()
    guide = Guide()
    scoring: Scoring | None = None

    @abstractmethod
    def debrief(self, history: "History") -> Debrief:
        """Explain a finished round. It may take a while, and runs on a thread of its own."""

    def whole_room(
        self, tables: Mapping[int, "Round"], own: Mapping[int, Debrief]
    ) -> Mapping[int, Debrief]:
        """Each table's `own` debrief, with whatever can be said only of all of them together."""
        return own

    def topics(self, table: "Round", earlier: Sequence["Round"]) -> Sequence[str]:
        """The slides that this table's debrief is sure to have."""
        return []

    # Reports, the log and archives

    # What the game asks of people, without its answer, for a reader who was not there.
    premise: Phrase | None = None
    # The slides that a sponsor's report has at first.
    charts: Sequence[str] = ()
    # The keys of `seat_results`. The report shows them under these headings.
    result_columns: Mapping[str, Phrase] = {}
    # More of its keys, which only the export has, after all its other columns.
    export_columns: Sequence[str] = ()
    sheets: Mapping[str, GameSheet] = {}
    tidy = Tidy()
    log_filters: LogFilters = {}
    # The events that show no hand and no answer.
    public_events: tuple[type[Event], ...] = ()

    @abstractmethod
    def sentence(self, event: Event, started: RoundStarted) -> Phrase:
        """One of the game's events, in words."""

    @abstractmethod
    def involved(self, event: Event) -> Iterable[int]:
        """The seats that it names."""

    @abstractmethod
    def headline(self, results: Mapping[str, Any], players: int) -> Phrase:
        """How a round went, from its `round.ended` alone."""

    def more_charts(self, tables: Mapping[int, "Round"]) -> Sequence[str]:
        """Those that a sponsor's report has at first besides `charts`, because of this round."""
        return ()

    def findings(self, rounds: Sequence[Explained]) -> Sequence[Finding]:
        """What a sponsor's report could lead with. Each key starts with the game's name."""
        return ()

    def seat_results(
        self, history: "History", debrief: Debrief
    ) -> Mapping[int, Mapping[str, Figure]]:
        """How a finished round went for each seat."""
        return {seat: {} for seat in sorted(history.round.players | history.round.departed)}

    def story(self, told: Any) -> Sequence[Phrase]:
        """One seat's story from the debrief, in sentences, for the page that they keep."""
        return []

    def ideas(self, states: Sequence[State]) -> Sequence[Phrase]:
        """Paragraphs on what these finished rounds teach, answer and all."""
        return []

    def thread(self, event: Event) -> int | None:
        """The number of a thing that several events are about, such as an offer.

        Whoever is in one of those events is shown them all.
        """
        return None

    def undone(self, history: "History") -> Collection[int]:
        """The seqs of the events that no longer stand."""
        return ()

    def vet(self, table: "Round", entry: Entry) -> None:
        """Refuse an imported entry that the fold would take, but that no command leads to."""

    # Bots and rehearsals

    # The ablest first.
    bot_kinds: Sequence[str] = (USUAL_BOT,)
    # Without this, a lifelike bot is left to `bot_moves`, as any other kind is.
    lifelike: Lifelike | None = None

    @abstractmethod
    def bot_moves(self, seen: BotView, rng: Random) -> list[BotMove] | None:
        """What the bots do next: nothing for now (empty), or nothing ever again (None)."""

    def rehearsal_setup(self, difficulty: str | None) -> dict[str, Any]:
        """The set-up that `survival rehearse` plays."""
        return {}

    @abstractmethod
    def progress(self, view: Mapping[str, Any]) -> Progress:
        """How far a round has come, from the facilitator's view as JSON gives it."""


GAMES: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    GAMES[game.name] = game


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal("There is no game called “{name}”.", name=name[:40])
    return GAMES[name]


def uses_real_chips(name: str, described: Mapping[str, Any]) -> bool:
    """Of a set-up, a round's settings or a briefing's variant."""
    return game_named(name).with_real_chips is not None and described.get("real_chips") is True


def game_for(name: str, real_chips: bool) -> Game[Any]:
    game = game_named(name)
    return game.with_real_chips if real_chips and game.with_real_chips else game


def game_of(event: Event) -> Game[Any]:
    """A game's event has a kind that starts with the game's name."""
    return game_named(event.kind.partition(".")[0])


def bot_kinds() -> list[str]:
    kinds = (kind for game in GAMES.values() for kind in game.bot_kinds)
    return list(dict.fromkeys([USUAL_BOT, *kinds, LIFELIKE]))


def require_bot_kind(kind: str | None) -> None:
    if kind is not None and kind not in bot_kinds():
        raise Refusal("There is no kind of bot called “{name}”.", name=kind)
