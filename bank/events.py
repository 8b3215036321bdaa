"""What can happen in a round of Survival."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from bank.pieces import Count, Piece, Pieces
from bank.rulebook import MOST_RULES
from bank.rules import Rule, Shares, Trade
from survival.engine import limits
from survival.engine.log import GameEvent, Millis, Muting, SeatNumber

# The second and third are named after the classic game's: a nudge, and the trick.
HintLevel: TypeAlias = Literal["pool", "rule2", "mining", "move", "dead_end"]
# What can teach a player something: a hint, a rewind or rescue, or a trade of one of two kinds.
Sight: TypeAlias = HintLevel | Literal["second_chance", "rewind", "sacrifice", "crossing"]
Closing: TypeAlias = Literal["declined", "cancelled", "lapsed", "changed"]
# Each phone puts these into its own language. None of them gives a trick away.
ReadyPhrase: TypeAlias = Literal["please", "thanks", "trust_me", "talk", "hurry"]
RuleNumber: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_RULES)]
# Names an entry of the record. A banker's screen draws its own, to undo one that is still unsent.
EntryId: TypeAlias = Annotated[int, Meta(ge=1, lt=2**53)]
PeopleChange: TypeAlias = Annotated[int, Meta(ge=-limits.SEATS, le=limits.SEATS)]
Survivors: TypeAlias = Annotated[int, Meta(ge=0, le=limits.SEATS)]
Correction: TypeAlias = Literal["recount", "people", "rescue"]


class Dealt(GameEvent, frozen=True):
    """Chips from outside the game, added to what these seats hold."""

    kind = "bank.dealt"
    hands: Shares
    why: Literal["deal", "latecomer", "rescue", "grant"] = "deal"


class Exchanged(GameEvent, frozen=True, omit_defaults=True):
    kind = "bank.exchanged"
    rule: Rule
    gives: Shares
    gets: Shares
    offer: int | None = None
    # The facilitator passed on the pieces of someone who is leaving.
    passed_on: bool = False

    @classmethod
    def of(cls, trade: Trade, offer: int | None = None) -> "Exchanged":
        return cls(trade.rule, trade.gives, trade.gets, offer)

    @property
    def trade(self) -> Trade:
        return Trade(self.rule, self.gives, self.gets)


class Offered(GameEvent, frozen=True, omit_defaults=True):
    kind = "bank.offered"
    offer: int
    seat: SeatNumber
    trade: Trade
    # The proposer promises a domino to each giver whom the trade does not pay with one.
    promise: bool = False
    # The offer that this is a change to, and that was closed just before.
    replaces: int | None = None


class Noted(GameEvent, frozen=True, omit_defaults=True):
    """A few words go with an open offer: a ready-made phrase, typed ones, or both."""

    kind = "bank.noted"
    offer: int
    seat: SeatNumber
    phrase: ReadyPhrase | None = None
    typed: bool = False

    def speaker(self) -> int | None:
        return self.seat if self.typed else None


class Accepted(GameEvent, frozen=True, omit_defaults=True):
    """A giver agrees, or someone takes an open offer."""

    kind = "bank.accepted"
    offer: int
    seat: SeatNumber
    # They take an open offer with jokers in place of colours that they lack.
    jokers: bool = False


class Queued(GameEvent, frozen=True):
    kind = "bank.queued"
    offer: int


class OfferClosed(GameEvent, frozen=True, omit_defaults=True):
    """For a lapse, `seat` no longer has `piece` to give, or with no piece, has left."""

    kind = "bank.offer_closed"
    offer: int
    reason: Closing
    seat: SeatNumber
    piece: Piece | None = None


class Muted(GameEvent, frozen=True):
    """`seat` takes no more offers from `proposer` in this round, or takes them again."""

    kind = "bank.muted"
    seat: SeatNumber
    proposer: SeatNumber
    muted: bool

    def muting(self) -> Muting:
        return Muting(self.seat, self.proposer, self.muted)


class Hinted(GameEvent, frozen=True, omit_defaults=True):
    kind = "bank.hinted"
    level: HintLevel
    seat: SeatNumber | None = None
    trade: Trade | None = None
    # How often the solver's plan used each rule, for a rulebook with no hints of its own.
    uses: Annotated[tuple[Count, ...], Meta(max_length=MOST_RULES)] = ()


class CountsShown(GameEvent, frozen=True):
    kind = "bank.counts_shown"
    shown: bool


class Rewound(GameEvent, frozen=True):
    """Undoes the exchange at seq `before` and every trade since. It holds the resulting hands."""

    kind = "bank.rewound"
    starts_new_take = True
    before: int
    hands: Shares


class RecordEvent(GameEvent, frozen=True):
    """Of a round with real chips. An entry may be delayed by an outage until after the end."""

    may_follow_round = True


class Recorded(RecordEvent, frozen=True, omit_defaults=True):
    kind = "bank.recorded"
    entry: EntryId
    rule: RuleNumber
    pays: Pieces
    gets: Pieces
    # The play time at which it was made, which may be well before it arrived.
    elapsed: Millis
    # The same by the server's clock, which unlike play time goes on during a pause.
    made: Millis | None = None
    # A recount that arrived first and already includes this trade, which goes in before it.
    counted_in: EntryId | None = None


class Corrected(RecordEvent, frozen=True, omit_defaults=True):
    """The group holds so many more pieces and so many fewer, and has so many more people."""

    kind = "bank.corrected"
    entry: EntryId
    why: Correction
    more: Pieces
    fewer: Pieces
    people: PeopleChange
    made: Millis | None = None


class Undone(RecordEvent, frozen=True):
    """That entry was a mistake, and the record is as if it had never been made."""

    kind = "bank.undone"
    entry: EntryId


class SurvivorsCounted(RecordEvent, frozen=True):
    kind = "bank.survivors_counted"
    survivors: Survivors


OnPhones: TypeAlias = (
    Dealt | Exchanged | Offered | Noted | Accepted | Queued | OfferClosed | Muted | Rewound
)
InTheRecord: TypeAlias = Recorded | Corrected | Undone | SurvivorsCounted
# Those of either way of playing.
Coaching: TypeAlias = Hinted | CountsShown
Own: TypeAlias = OnPhones | InTheRecord | Coaching
