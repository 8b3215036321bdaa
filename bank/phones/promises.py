"""Promises of a domino. The bank enforces none, and only notes which were made good."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bank import rules
from bank.phones.state import Offer, PhoneBank, Player, Promise
from bank.pieces import NOTHING
from bank.rules import Trade
from survival.engine.game import Moment
from survival.engine.wording import Refusal


def require_possible(bank: PhoneBank, trade: Trade, proposer: int) -> None:
    if not trade.promisees(proposer):
        raise Refusal("Nobody in this trade has to wait for a domino, so you need not promise one.")
    if sum(p.promiser == proposer for p in bank.players[proposer].promises) >= rules.MOST_PROMISES:
        raise Refusal("You can make up to {limit} promises in a round.", limit=rules.MOST_PROMISES)


def after_trade(bank: PhoneBank, trade: Trade, offer: Offer | None, at: Moment) -> PhoneBank:
    """Each domino that someone gains makes one promise good, whoever brought it about."""
    for seat, got in trade.gets.items():
        if got.domino and bank.players[seat].promises:
            helpers = {*trade.gives, *([offer.proposer] if offer else ())}
            own = bank.players[seat].promises
            owed = [p for p in own if p.promisee == seat and p.made_good is None]
            owed.sort(key=lambda p: (p.promiser not in helpers, bank.players[p.promiser].away))
            gained = max(0, got.domino - trade.gives.get(seat, NOTHING).domino)
            for promise in owed[:gained]:
                good = replace(promise, made_good=at.seq, by_promiser=promise.promiser in helpers)
                bank = _for_both(bank, promise, _replacing(promise, good))
    if offer and offer.promise:
        # To say it again is the same promise.
        already = {p.promisee for p in open_ones(bank, offer.proposer)}
        for seat in (seat for seat in trade.promisees(offer.proposer) if seat not in already):
            made = Promise(at.seq, at.elapsed, offer.proposer, seat)
            bank = _for_both(bank, made, _adding(made))
    return bank


def open_ones(bank: PhoneBank, seat: int) -> list[Promise]:
    """Those that this seat made or was made. One rests while either of the two is away."""
    own = bank.players[seat].promises
    return [p for p in own if p.made_good is None and bank.in_play((p.promiser, p.promisee))]


def partners(bank: PhoneBank, seats: Iterable[int]) -> set[int]:
    """Everyone who shares a promise with one of these seats."""
    shared = (promise for seat in seats for promise in bank.players[seat].promises)
    return {seat for promise in shared for seat in (promise.promiser, promise.promisee)}


def as_before(player: Player, seq: int) -> tuple[Promise, ...]:
    """After a rewind, a promise whose trade was undone is void, and one made good is open again."""
    return tuple(
        replace(p, made_good=None, by_promiser=False) if (p.made_good or 0) >= seq else p
        for p in player.promises
        if p.seq < seq
    )


_Edit = Callable[[tuple[Promise, ...]], tuple[Promise, ...]]


def _adding(new: Promise) -> _Edit:
    return lambda known: (*known, new)


def _replacing(old: Promise, new: Promise) -> _Edit:
    return lambda known: tuple(new if each == old else each for each in known)


def _for_both(bank: PhoneBank, promise: Promise, edit: _Edit) -> PhoneBank:
    both = {seat: bank.players[seat] for seat in (promise.promiser, promise.promisee)}
    return bank.with_players({s: replace(p, promises=edit(p.promises)) for s, p in both.items()})
