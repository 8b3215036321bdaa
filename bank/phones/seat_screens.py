"""What one player alone sees: their hand, their offers and their news."""

from collections.abc import Collection

from msgspec import Struct

from bank import events
from bank.phones import silos
from bank.phones.offer_lists import OFFERS_ON_A_PHONE, offer_view, on_a_phone, on_the_board, queued
from bank.phones.state import Notice, PhoneBank
from bank.pieces import Piece, Pieces
from bank.shared.screens import hint_view, trade_view
from bank.shared.views import HintView, OfferView, TradeView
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


class SeatView(Struct):
    hand: Pieces
    at_the_bank: Pieces
    safe: bool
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


def for_seat(bank: PhoneBank, seat: int) -> SeatView:
    player = bank.players[seat]
    places = [place for place, offer in enumerate(bank.queue, 1) if offer.involves(seat)]
    open = [
        offer
        for offer in bank.offers.values()
        if offer.involves(seat) and (offer.proposer not in player.muted or seat in offer.agreed)
    ]
    shown = on_a_phone(open, seat) if len(open) > OFFERS_ON_A_PHONE else open
    news = [_notice(notice) for notice in player.news]
    return SeatView(
        hand=player.hand,
        at_the_bank=bank.at_the_bank(seat),
        safe=player.safe,
        offers=[*(queued(bank, n) for n in places[:OFFERS_ON_A_PHONE]), *map(offer_view, shown)],
        more_offers=len(open) - len(shown),
        partners=[Who(partner) for partner in player.partners if not bank.players[partner].away],
        muted=[Who(proposer) for proposer in sorted(player.muted)],
        notice=news[0] if news else None,
        also=news[1:],
        hint=hint_view(bank, seat),
        board=on_the_board(bank, seat) if bank.apart and bank.settings.offer_board else None,
    )


def history(bank: PhoneBank, seat: int) -> list[NoticeView]:
    return [_notice(notice) for notice in bank.players[seat].history]


def concerned(before: PhoneBank, after: PhoneBank, event: Event) -> Collection[int] | None:
    """The seats for which an event changes `for_seat`, or None for all."""
    if before.hints != after.hints or bool(before.apart) != bool(after.apart):
        return None
    match event:
        case events.Rewound() | events.Dealt(why="deal"):
            return None
        case events.Dealt(hands):
            return hands.keys()
        case events.Muted(seat):
            return [seat]
        case events.Offered(id) | events.Accepted(id) | events.Queued(id):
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


def _notice(notice: Notice) -> NoticeView:
    return NoticeView(
        seq=notice.seq,
        outcome=notice.outcome,
        trade=trade_view(notice.trade, notice.passed_on) if notice.trade else None,
        who=Who(notice.seat) if notice.seat else None,
        piece=notice.piece,
        elapsed=notice.elapsed,
        passed_on=notice.passed_on,
        undone=notice.undone,
    )
