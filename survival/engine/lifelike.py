"""Lifelike bots: who each one is, what it has to go on, and what a game supplies for them.

A bot keeps nothing in mind between two looks at its phone. Its temper and its luck follow from a
seed, and its memories from the room's state, so any worker can take it over at any moment.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from survival.engine.extending import Extensible
from survival.engine.log import Command, Millis
from survival.engine.wording import Phrase, View, read_view

LIFELIKE = "lifelike"
# How often the bots are asked what they do next.
BEAT: Millis = 2_000

Temper: TypeAlias = Literal["eager", "cautious", "hoarding", "quiet", "leader"]
TEMPERS: tuple[Temper, ...] = get_args(Temper)
_COMMONER: tuple[Temper, ...] = ("eager", "cautious", "quiet")
_CAST = len(TEMPERS) + len(_COMMONER)
# The share of beats at which each looks at its phone.
_ATTENTION = {"eager": 0.7, "leader": 0.7, "cautious": 0.5, "hoarding": 0.5, "quiet": 0.4}


class Bot(Struct, frozen=True):
    seed: int
    seat: int

    @property
    def temper(self) -> Temper:
        """Every eight seats have one leader and one hoarder, both among their first five."""
        block, place = divmod(self.seat - 1, _CAST)
        return _cast(self.seed, block)[place]

    @property
    def rank(self) -> int:
        """How many lower seats have the same temper."""
        block, place = divmod(self.seat - 1, _CAST)
        cast = _cast(self.seed, block)
        return block * cast.count(cast[place]) + cast[:place].count(cast[place])

    def luck(self, *about: object) -> float:
        """From 0 up to 1, and always the same about the same thing."""
        digest = blake2b(f"{self.seed} {self.seat} {about}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def dice(self, *about: object) -> Random:
        return Random(self.luck(*about))

    def in_turn(self, sentences: Sequence[Phrase]) -> Phrase:
        """Neighbours say different things."""
        return sentences[(self.seed + self.seat) % len(sentences)]

    def looks(self, round: int, beat: int) -> bool:
        return self.luck("looks", round, beat) < _ATTENTION[self.temper]


@lru_cache(maxsize=4096)
def _cast(seed: int, block: int) -> tuple[Temper, ...]:
    dice = Random(f"{seed} {block}")
    return (*dice.sample(TEMPERS, len(TEMPERS)), *dice.sample(_COMMONER, len(_COMMONER)))


class Played(Struct, frozen=True):
    """A round that a seat has had a part in. A game makes that seat's memories from it."""

    number: int
    state: Any
    # Its play time so far.
    lasted: Millis
    held: bool
    # The topics of the slides that have been shown of its debrief.
    slides: Collection[str]


class Surroundings(Struct, frozen=True, kw_only=True):
    """All that reaches a lifelike bot at one table. A view is a struct, or the JSON of one."""

    round: int
    beat: int
    # Play time, and how many times as fast it passes for the bots.
    elapsed: Millis
    haste: int = 1
    # Everyone who plays here, in the order in which they sit, and those who are lifelike bots.
    seats: Sequence[int]
    lifelike: Collection[int]
    silos: Mapping[int, int] = {}
    # What all phones show, and what one does. Another's is read only for what they say aloud.
    shared: object
    phone: Callable[[int], object | None]
    # What a seat remembers of each of its rounds of this game, oldest first.
    memories: Callable[[int], Sequence[Any]] = lambda seat: ()

    def since(self, moment: Millis) -> Millis:
        return (self.elapsed - moment) * self.haste


def as_struct(view: Any, kind: type[View]) -> View:
    return view if isinstance(view, kind) else read_view(view, kind)


class Lifelike(Extensible):
    """How a game's lifelike bots play, and what they make of it afterwards."""

    # What a facilitator sends when they have stalled, gentlest first.
    hints: Sequence[Command] = ()
    # What they say the game has to do with their work, if it is not about helping each other.
    at_work: Sequence[Phrase] = ()

    @abstractmethod
    def memory(self, played: Played, seat: int) -> object:
        """An allow-list, as a view is: only what this player was shown."""

    @abstractmethod
    def awaited(self, state: Any) -> Collection[int]:
        """The seats that have something to attend to. In a crowd, they get their turn first."""

    @abstractmethod
    def move(self, bot: Bot, around: Surroundings) -> Command | None:
        """What a bot does, now that it looks at its phone."""

    def chatter(self, bot: Bot, around: Surroundings) -> Phrase | None:
        """What it would say in the chat just now."""
        return None

    @abstractmethod
    def forecast(self, bot: Bot, memories: Sequence[Any], players: int) -> int:
        """Its guess at the figure of the next round's `Outcome`."""

    @abstractmethod
    def went_well(self, memory: Any) -> bool: ...

    @abstractmethod
    def remark(self, bot: Bot, memory: Any) -> Phrase:
        """What it says of a round that is over."""
