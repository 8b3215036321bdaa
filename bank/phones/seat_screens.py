"""What one player alone sees: their hand, their offers and their news."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from bank import events
from bank.phones import promises, silos
from bank.phones.offer_lists import (
    OFFERS_ON_A_PHONE,
    note_view,
    offer_view,
    on_a_phone,
    on_the_board,
    queued,
)
from bank.phones.state import Notice, PhoneBank, Promise
from bank.pieces import Piece, Pieces
from bank.shared.screens import hint_view, trade_view
from bank.shared.views import HintView, OfferNoteView, OfferView, TradeView
from survival.engine.log import Event, Millis
from survival.engine.wording import Who


class NoticeView(Struct):
    seq: int
    outcome: str
    trade: TradeView | None
    who: Who | None
    piece: Piece | None
    elapsed: Millis
    passed_on: bool
    undone: bool
    note: OfferNoteView | None


class PromiseView(Struct):
    promiser: Who
    promisee: Who
    made_at: Millis
    # The seq of the trade that made it good, which keeps it here until their pieces next move.
    made_good: int | None
    # It is open, and the promisee has no domino.
    needed: bool


class SeatView(Struct):
    hand: Pieces
    at_the_bank: Pieces
    safe: bool
    # They have been safe, and have given that up.
    stepped_out: bool
    # In silos, no piece has crossed between tables yet.
    apart: bool
    offers: list[OfferView]
    # How many more offers are open than are listed.
    more_offers: int
    partners: list[Who]
    muted: list[Who]
    # The most important of the latest news, and the rest of it.
    notice: NoticeView | None
    also: list[NoticeView]
    hint: HintView | None
    # While silos are apart, their own table's open offers, in place of the room's.
    board: list[OfferView] | None
    # Those that they made or were made.
    promises: list[PromiseView]


def for_seat(bank: PhoneBank, seat: int) -> SeatView:
    player = bank.players[seat]
    places = [place for place, offer in enumerate(bank.queue, 1) if offer.involves(seat)]
    open = [
        offer
        for offer in bank.offers.values()
        if offer.involves(seat) and (offer.proposer not in player.muted or seat in offer.agreed)
    ]
    shown = on_a_phone(open, seat) if len(open) > OFFERS_ON_A_PHONE else open
    news = [_notice(notice, player.muted) for notice in player.news]
    listed = [*(queued(bank, n) for n in places[:OFFERS_ON_A_PHONE]), *map(offer_view, shown)]
    return SeatView(
        hand=player.hand,
        at_the_bank=bank.at_the_bank(seat),
        safe=player.safe,
        stepped_out=player.stepped_out,
        apart=bool(bank.apart),
        offers=[_heard(offer, player.muted) for offer in listed],
        more_offers=len(open) - len(shown),
        partners=[Who(partner) for partner in player.partners if not bank.players[partner].away],
        muted=[Who(proposer) for proposer in sorted(player.muted)],
        notice=news[0] if news else None,
        also=news[1:],
        hint=hint_view(bank, seat),
        board=on_the_board(bank, seat) if bank.apart and bank.settings.offer_board else None,
        promises=[_promise(bank, p) for p in _in_sight(bank, seat)] if player.promises else [],
    )


def history(bank: PhoneBank, seat: int) -> list[NoticeView]:
    player = bank.players[seat]
    return [_notice(notice, player.muted) for notice in player.history]


def concerned(before: PhoneBank, after: PhoneBank, event: Event) -> Collection[int] | None:
    """The seats for which an event changes `for_seat`, or None for all."""
    seats = _directly_concerned(before, after, event)
    if seats is None or not isinstance(event, events.Exchanged):
        return seats
    return {*seats, *promises.partners(after, event.trade.parties)}


def _directly_concerned(
    before: PhoneBank, after: PhoneBank, event: Event
) -> Collection[int] | None:
    if before.hints != after.hints or bool(before.apart) != bool(after.apart):
        return None
    match event:
        case events.Rewound() | events.Dealt(why="deal"):
            return None
        case events.Dealt(hands):
            return hands.keys()
        case events.Muted(seat):
            return [seat]
        case events.Offered(id) | events.Noted(id) | events.Accepted(id) | events.Queued(id):
            touched = [after.offer(id)]
        case events.OfferClosed(id) | events.Exchanged(offer=int(id)):
            # When the queue moves up, everyone in it has a new place.
            touched = [before.offer(id), *(() if id in before.offers else after.queue)]
        case events.Exchanged():
            return event.trade.parties
        case _:
            return []
    involved = {seat for offer in touched for seat in (offer.proposer, *offer.trade.parties)}
    return involved | silos.with_another_board(before, after, touched)


def _in_sight(bank: PhoneBank, seat: int) -> list[Promise]:
    player = bank.players[seat]
    # Their news may be empty or old, as when someone else has made their promise good.
    moved = (notice.seq for notice in player.history if notice.moved_pieces)
    since = next(moved, player.history[-1].seq)
    fresh = [p for p in player.promises if (p.made_good or 0) >= since]
    return [*promises.open_ones(bank, seat), *fresh]


def _promise(bank: PhoneBank, promise: Promise) -> PromiseView:
    promiser, promisee = Who(promise.promiser), Who(promise.promisee)
    needed = not (promise.made_good or bank.players[promise.promisee].safe)
    return PromiseView(promiser, promisee, promise.elapsed, promise.made_good, needed)


def _heard(offer: OfferView, muted: Collection[int]) -> OfferView:
    return replace(offer, note=None) if offer.note and offer.note.who.seat in muted else offer


def _notice(notice: Notice, muted: Collection[int]) -> NoticeView:
    return NoticeView(
        seq=notice.seq,
        outcome=notice.outcome,
        trade=trade_view(notice.trade, notice.passed_on) if notice.trade else None,
        who=Who(notice.seat) if notice.seat else None,
        piece=notice.piece,
        elapsed=notice.elapsed,
        passed_on=notice.passed_on,
        undone=notice.undone,
        note=note_view(notice.note, muted),
    )
