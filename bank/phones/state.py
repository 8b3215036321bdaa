"""A round on phones at one moment."""

from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bank.events import Closing, ReadyPhrase, Sight
from bank.pieces import NOTHING, Hands, Piece, Pieces, total
from bank.rules import ANYONE, Trade
from bank.shared.state import Bank, Movement
from bank.shared.tempo import Tempo
from bank.words import PIECE_NAMES
from survival.engine.amending import amended
from survival.engine.log import Millis
from survival.engine.wording import Refusal, Who

HISTORY = 12
CLOSINGS_IN_THE_NEWS = 3

# All of a player that the group's figures depend on.
_counted = attrgetter("hand", "away", "first_safe")


class OfferNote(Struct, frozen=True, gc=False):
    seq: int
    seat: int
    phrase: ReadyPhrase | None
    typed: bool


class Promise(Struct, frozen=True, gc=False):
    """It binds from the trade at `seq`. The bank only notes when it has been made good."""

    seq: int
    elapsed: Millis
    promiser: int
    promisee: int
    # The trade that brought the promisee a domino, and whether the promiser had a part in it.
    made_good: int | None = None
    by_promiser: bool = False


class Notice(Struct, frozen=True, gc=False):
    """Something that happened to a player: pieces moved, or an offer closed."""

    seq: int
    elapsed: Millis
    outcome: Closing | Literal["traded", "granted", "rewound"]
    trade: Trade | None = None
    seat: int | None = None
    piece: Piece | None = None
    passed_on: bool = False
    # A rewind has since taken this trade back.
    undone: bool = False
    note: OfferNote | None = None
    # The offer that closed.
    offer: "Offer | None" = None

    @property
    def moved_pieces(self) -> bool:
        return self.outcome in ("traded", "granted", "rewound")


class Player(Struct, frozen=True, gc=False):
    hand: Pieces = NOTHING
    dealt: bool = False
    # Removed from the room. The hand is frozen, outside the pool, until they return.
    away: bool = False
    traded: bool = False
    partners: tuple[int, ...] = ()
    # Those whose offers they refuse.
    muted: frozenset[int] = frozenset()
    # What the phone says now, most important first, and all that it said lately, newest first.
    news: tuple[Notice, ...] = ()
    history: tuple[Notice, ...] = ()
    # Those that they made and those that they were made, oldest first.
    promises: tuple[Promise, ...] = ()
    # The seq of the trade that first gave them a domino.
    first_safe: int | None = None

    @property
    def safe(self) -> bool:
        return self.hand.domino > 0 and not self.away

    @property
    def stepped_out(self) -> bool:
        """They have been safe, and have given that up."""
        return self.first_safe is not None and not self.hand.domino and not self.away

    def told(self, notice: Notice) -> "Player":
        """An offer that closes never hides what was done, which may be why it closed."""
        news: tuple[Notice, ...] = (notice,)
        if not notice.moved_pieces:
            kept = [n for n in self.news if n.moved_pieces or n.elapsed == notice.elapsed]
            done = [n for n in kept if n.moved_pieces]
            news = (*done, notice, *kept[len(done) :][: CLOSINGS_IN_THE_NEWS - 1])
        return replace(self, news=news, history=(notice, *self.history[: HISTORY - 1]))


class Offer(Struct, frozen=True, gc=False):
    id: int
    proposer: int
    trade: Trade
    agreed: frozenset[int]
    made_at: Millis
    promise: bool = False
    # It answers an earlier offer with a change. If that one had a promise, this seat made it.
    is_a_change: bool = False
    earlier_promiser: int | None = None
    note: OfferNote | None = None

    @property
    def waiting_for(self) -> set[int]:
        return (self.trade.gives.keys() | self.trade.gets.keys() & {ANYONE}) - self.agreed

    def involves(self, seat: int) -> bool:
        return seat == self.proposer or seat in self.trade.gives or seat in self.trade.gets


class Sacrifice(Struct, frozen=True):
    """An exchange in which these seats paid a domino to the bank, and were left with none."""

    seq: int
    seats: tuple[int, ...]


class DeadEnd(Struct, frozen=True):
    """The fatal exchange, and the hands and counts that a rewind would restore."""

    cause: Movement
    hands: Hands
    exchanges: int
    rule2_uses: int


class Change(Struct, frozen=True):
    """Something that moved pieces or people, with the figures from just before it."""

    movement: Movement
    # A rewind undoes trades. Dealt chips stay, and a hand that was passed on goes to its heir.
    kind: Literal["trade", "deal", "passed_on"]
    pool: Pieces
    headcount: int
    exchanges: int
    rule2_uses: int


class PhoneBank(Bank, frozen=True):
    # `headcount`, `safe` and `pool` are kept up with these, so that no trade counts the room.
    players: Mapping[int, Player] = {}
    # How many of them have `stepped_out`, which is kept up in the same way.
    stepped_out: int = 0
    # Rises whenever a player changes, so that a phone knows when to look at open hands again.
    players_version: int = 0
    # Every chip that came from outside: the deal, and those for latecomers and rescues.
    dealt: Pieces = NOTHING

    # In silos, each seat's table, until pieces have crossed between tables.
    apart: Mapping[int, int] = {}

    # When each seat first saw each thing, and under ANYONE, when all did.
    sights: Mapping[tuple[Sight, int], Millis] = {}

    offers: Mapping[int, Offer] = {}
    last_offer: int = 0
    refused_at: Millis | None = None
    queue: tuple[Offer, ...] = ()
    serve_at: Millis | None = None

    # By how many exchanges detours have lengthened the game, where a formula can tell.
    wasted: int = 0
    tempo: Tempo = Tempo()
    recent_exchanges: tuple[Millis, ...] = ()
    feed: tuple[Movement, ...] = ()
    # The latest one.
    sacrifice: Sacrifice | None = None
    # The chips that the facilitator last added.
    last_grant: Movement | None = None
    # The fold never searches. With a formula it notes a dead end as it happens. Without one it
    # keeps a trail, in which `dead_ends` finds the cause once the solver has answered.
    dead_end: DeadEnd | None = None
    trail: tuple[Change, ...] = ()

    @property
    def changed(self) -> bool:
        start = self.dealt_position
        return self.dealt != start.pool or self.headcount != start.players

    def has_traded(self, seat: int) -> bool:
        return self.players[seat].traded

    def hands(self) -> dict[int, Pieces]:
        """Those in play."""
        return {seat: player.hand for seat, player in self.players.items() if not player.away}

    def promises(self) -> list[Promise]:
        """All that stand, in the order in which they were made."""
        each = (p for s, player in self.players.items() for p in player.promises if p.promisee == s)
        return sorted(each, key=lambda promise: promise.seq)

    def promises_made(self) -> int:
        return len(self.promises())

    def pending(self) -> Iterator[Offer]:
        yield from self.offers.values()
        yield from self.queue

    def offer(self, id: int) -> Offer:
        found = self.offers.get(id) or next((o for o in self.queue if o.id == id), None)
        if found is None:
            raise Refusal("That offer is no longer open.")
        return found

    def player(self, seat: int) -> Player:
        player = self.players.get(seat)
        if player is None or player.away:
            raise Refusal("{name} is not playing in this round.", name=Who(seat))
        return player

    def at_the_bank(self, seat: int) -> Pieces:
        """A seat's pieces that wait in the queue, and so cannot be spent again."""
        return total(offer.trade.gives[seat] for offer in self.queue if seat in offer.trade.gives)

    def spendable(self, seat: int) -> Pieces:
        hand = self.players[seat].hand
        return hand - self.at_the_bank(seat) if self.queue else hand

    def served_at(self, place: int) -> Millis | None:
        """The play time at which this place in the queue, from 1, is served."""
        wait = (place - 1) * self.settings.queue_seconds * 1000
        return None if self.serve_at is None else self.serve_at + wait

    def in_play(self, seats: Iterable[int]) -> bool:
        return all(seat in self.players and not self.players[seat].away for seat in seats)

    def shortfall(self, trade: Trade) -> tuple[int, Piece] | None:
        """The first giver who cannot pay, and what they lack."""
        for seat, pieces in trade.gives.items():
            if seat != ANYONE and (piece := self.spendable(seat).lacks(pieces)):
                return seat, piece
        return None

    def require_affordable(self, trade: Trade, asker: object) -> None:
        if (short := self.shortfall(trade)) is None:
            return
        seat, piece = short
        values = {"name": Who(seat), "piece": PIECE_NAMES[piece]}
        if self.players[seat].hand.count(piece) >= trade.gives[seat].count(piece):
            raise Refusal("That {piece} is already in the queue at the bank.", **values)
        if seat == asker:
            raise Refusal("You have no {piece} to spare for that.", **values)
        raise Refusal("{name} has no {piece} to spare for that.", **values)

    def with_players(self, changed: Mapping[int, Player]) -> "PhoneBank":
        pool, safe, headcount, stepped_out = self.pool, self.safe, self.headcount, self.stepped_out
        for seat, player in changed.items():
            was = self.players.get(seat)
            if was and _counted(was) == _counted(player):
                continue  # They were only told something.
            stepped_out += player.stepped_out - bool(was and was.stepped_out)
            if was and not was.away:
                pool, safe, headcount = pool - was.hand, safe - was.safe, headcount - 1
            if not player.away:
                pool, safe, headcount = pool + player.hand, safe + player.safe, headcount + 1
        return replace(
            self,
            players=amended(self.players, changed),
            players_version=self.players_version + 1,
            pool=pool,
            safe=safe,
            stepped_out=stepped_out,
            headcount=headcount,
        )
