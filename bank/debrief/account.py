"""The one account of a round: the deal as dealt, and then each change in order.

Every slide, question, story and sentence of a report is drawn from this, so none can disagree.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, TypeAlias

from msgspec import Struct

from bank.debrief.grades import Graded
from bank.pieces import Hands
from bank.shared.recap import Deal, was_spared
from bank.shared.state import Bank
from survival.engine.log import Millis

Cause: TypeAlias = Literal[
    "deal",
    "trade",
    "latecomer",
    "departure",
    "return",
    "rescue",
    "grant",
    "passed_on",
    "rewind",
    "recount",
]
# "rule2" stands for any rule that takes dominoes.
Feat: TypeAlias = Literal["gift", "joint", "rule2", "crossing"]
Ending: TypeAlias = Literal["got_back", "waiting", "left"]
Fate: TypeAlias = Literal["kept", "by_others", "not_needed", "still_open"]


class Change(Struct, frozen=True):
    """Something that moved pieces or people."""

    seq: int
    elapsed: Millis
    cause: Cause
    undone: bool = False
    # The chips that were added, or the people who came or went in this way for the first time.
    amount: int = 0
    # What was notable in it, each with the seats that deserve the credit.
    feats: Mapping[Feat, Sequence[int]] = {}
    # Those whom it left unsafe although they had held more than one domino.
    gave_several: Sequence[int] = ()


class Frame(Struct, frozen=True, gc=False):
    """How the group stood after a change. A banker's record knows of nobody safe or stepped out."""

    elapsed: Millis
    players: int
    safe: int
    stepped_out: int
    dominoes: int


class DeadEnd(Struct):
    """A stretch of the round in which, by proof, not everyone could survive."""

    began: Change
    # None if the solver could not tell whether the game was lost already.
    cause: Cause | None
    # What made the game winnable again.
    end: Cause | None = None


class Stall(Struct, frozen=True):
    length: Millis
    since: Change


class Wait(Struct, frozen=True):
    """All of one person's waits together, in play time, and how the last of them ended."""

    length: Millis
    ending: Ending


class Promised(Struct, frozen=True):
    promiser: int
    promisee: int
    fate: Fate


@dataclass
class Deeds:
    """One seat's part in the trades that stood."""

    trades: int = 0
    gifts: int = 0
    # Trades that they proposed for others, with no piece of their own in them.
    arranged: int = 0
    # Times that their only domino went to the bank or to someone else, and that several did.
    sacrifices: int = 0
    handovers: int = 0
    gave_several: int = 0
    # Their other trades, which a rewind undid.
    undone: int = 0
    # What first gave them a domino, even if it was undone.
    first_safe: Change | None = None


@dataclass
class Account:
    deal: Deal
    # The round as it ended.
    bank: Bank
    duration: Millis
    # It is read from a banker's record, which has the bank trades and says nothing of any person.
    from_a_record: bool = False
    # How often that record's counts were corrected, and whether it has too few dominoes for those
    # who survived.
    recounts: int = 0
    incomplete: bool = False
    # The last hands of those who stayed, and the seats that still had a trade in the queue.
    hands: Hands = field(default_factory=dict)
    queued: Collection[int] = ()
    changes: list[Change] = field(default_factory=list)
    dead_ends: list[DeadEnd] = field(default_factory=list)
    graded: list[Graded] = field(default_factory=list)
    # Who took part in each bank exchange, by its seq.
    traders: dict[int, list[int]] = field(default_factory=dict)
    # Play time, dominoes and safe players, at each change.
    curve: list[tuple[Millis, int, int]] = field(default_factory=lambda: [(0, 0, 0)])
    # By the seq of each change, in order.
    frames: dict[int, Frame] = field(default_factory=dict)
    # The trades with each feat, whether they stood or not.
    feats: defaultdict[Feat, list[Change]] = field(default_factory=lambda: defaultdict(list))
    # The longest time without a trade.
    stall: Stall | None = None
    # The seats in each trade of two or more. A rewind takes back pieces, and not that people met.
    meetings: list[list[int]] = field(default_factory=list)
    deeds: defaultdict[int, Deeds] = field(default_factory=lambda: defaultdict(Deeds))
    # Those who gave up their last domino in a trade that stood, and in one that was undone.
    waits: dict[int, Wait] = field(default_factory=dict)
    gave_up_in_vain: set[int] = field(default_factory=set)
    promises: list[Promised] = field(default_factory=list)

    @property
    def ties(self) -> Counter[tuple[int, int]]:
        """How often two seats traded."""
        return Counter(pair for seats in self.meetings for pair in combinations(seats, 2))

    @property
    def deserted(self) -> bool:
        return not self.bank.headcount

    @property
    def won(self) -> bool:
        return self.bank.survivors == self.bank.headcount > 0

    @property
    def spared(self) -> bool:
        return was_spared(self.bank)

    @property
    def hoarded(self) -> int:
        """The dominoes that saved nobody."""
        survivors = self.bank.survivors
        return 0 if survivors is None or self.won else max(0, self.bank.pool.domino - survivors)

    @property
    def exact(self) -> bool:
        """Whether what is not in this account did not happen. A banker can miss a trade."""
        return self.bank.exact

    @property
    def lasting_dead_end(self) -> DeadEnd | None:
        return next((each for each in self.dead_ends[-1:] if each.end is None), None)

    @property
    def grades(self) -> Counter[str]:
        """Of the exchanges that stood."""
        return Counter(graded.grade for graded in self.graded if not graded.undone)

    @property
    def undone_exchanges(self) -> int:
        return sum(graded.undone for graded in self.graded)

    def first(self, feat: Feat) -> Change | None:
        return next(iter(self.feats[feat]), None)

    def stood(self, feat: Feat) -> list[Change]:
        return [change for change in self.feats[feat] if not change.undone]

    def amount(self, cause: Cause) -> int:
        return sum(change.amount for change in self.changes if change.cause == cause)


def clock(length: Millis) -> str:
    """As `duration` in static/survival/text.js writes it."""
    hours, minutes, seconds = length // 3_600_000, length // 60_000 % 60, length // 1000 % 60
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
