"""What each screen may know of a round of Survival. Hands and answers are the facilitator's."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from bank import coach, events, solver
from bank.pieces import Piece, Pieces
from bank.rules import ANYONE, Rule, Shares, Trade
from bank.state import Bank, Hint, Movement, Notice, Offer
from survival.rooms.log import Event, Millis
from survival.rooms.wording import Who

OFFERS_ON_A_PHONE = 10
OFFERS_ON_THE_BOARD = 20
QUEUE_ON_THE_PROJECTOR = 8


class Share(Struct):
    # None stands for whoever takes an open offer.
    who: Who | None
    pieces: Pieces


class TradeView(Struct):
    rule: Rule
    gives: list[Share]
    gets: list[Share]


class OfferView(Struct):
    id: int
    proposer: Who
    trade: TradeView
    waiting_for: list[int]
    made_at: Millis
    # Its place in the queue at the bank, from 1.
    place: int | None = None


class HintView(Struct):
    seq: int
    level: str
    trade: TradeView | None


class NoticeView(Struct):
    seq: int
    outcome: str
    trade: TradeView | None
    who: Who | None
    piece: Piece | None


class PublicView(Struct):
    jokers: bool
    queue_seconds: int
    offer_board: bool
    open_hands: bool
    safe: int
    counts: Pieces | None
    hint: HintView | None
    board: list[OfferView]


class ProjectorView(PublicView):
    queue: list[OfferView]
    queue_length: int


class HandRow(Struct, omit_defaults=True):
    seat: int
    hand: Pieces
    traded: bool
    # Exchanges left if this player went and took their pieces with them.
    left_without: int | None
    away: bool = False


class MovementView(Struct):
    seq: int
    elapsed: Millis
    trade: TradeView


class FacilitatorView(ProjectorView):
    hands: list[HandRow]
    pool: Pieces
    offers: list[OfferView]
    refused_at: Millis | None
    feed: list[MovementView]
    exchanges: int
    recent_exchanges: Sequence[Millis]
    left: int | None
    # Exchanges left if one player went and passed their pieces on.
    left_with_one_fewer: int | None
    best: TradeView | None
    fatal: MovementView | None
    rescue: Pieces | None


class SeatView(Struct):
    hand: Pieces
    at_the_bank: Pieces
    safe: bool
    offers: list[OfferView]
    partners: list[Who]
    notice: NoticeView | None
    hint: HintView | None


def for_players(bank: Bank) -> PublicView:
    settings = bank.settings
    return PublicView(
        settings.jokers,
        settings.queue_seconds,
        settings.offer_board,
        settings.open_hands,
        bank.safe,
        bank.pool if settings.pooled_counts else None,
        _hint(bank.hints.get(ANYONE)),
        _board(bank) if settings.offer_board else [],
    )


def for_projector(bank: Bank) -> ProjectorView:
    queue = [_offer(o, place) for place, o in enumerate(bank.queue[:QUEUE_ON_THE_PROJECTOR], 1)]
    return ProjectorView(**asdict(for_players(bank)), queue=queue, queue_length=len(bank.queue))


def for_facilitator(bank: Bank) -> FacilitatorView:
    others, best = bank.headcount - 1, coach.next_trade(bank)
    return FacilitatorView(
        **asdict(for_projector(bank)),
        hands=[
            HandRow(s, p.hand, p.traded, solver.exchanges_left(bank.pool - p.hand, others), p.away)
            for s, p in bank.players.items()
        ],
        pool=bank.pool,
        offers=[_offer(offer) for offer in bank.offers.values()],
        refused_at=bank.refused_at,
        feed=[_movement(movement) for movement in reversed(bank.feed)],
        exchanges=bank.exchanges,
        recent_exchanges=bank.recent_exchanges,
        left=bank.exchanges_left,
        left_with_one_fewer=solver.exchanges_left(bank.pool, others),
        best=trade_view(best) if best else None,
        fatal=_movement(bank.dead_end.cause) if bank.dead_end else None,
        rescue=None if bank.winnable else coach.rescue_chips(bank),
    )


def for_seat(bank: Bank, seat: int) -> SeatView:
    player = bank.players[seat]
    queued = [_offer(o, place) for place, o in enumerate(bank.queue, 1) if o.involves(seat)]
    open = [offer for offer in bank.offers.values() if offer.involves(seat)]
    # A player's own offers always show, however many others are asking for their chips.
    open.sort(key=lambda offer: (offer.proposer != seat, seat not in offer.waiting_for))
    shown = sorted(open[:OFFERS_ON_A_PHONE], key=lambda offer: offer.id)
    return SeatView(
        player.hand,
        bank.at_the_bank(seat),
        player.safe,
        [*queued[:OFFERS_ON_A_PHONE], *map(_offer, shown)],
        [Who(partner) for partner in player.partners if not bank.players[partner].away],
        _notice(player.notice),
        _hint(bank.hints.get(seat)),
    )


def concerned(before: Bank, after: Bank, event: Event) -> Collection[int] | None:
    """The seats for which an event changes `for_seat`, or None for all."""
    if before.hints != after.hints:
        return None
    match event:
        case events.Rewound() | events.Dealt(why="deal"):
            return None
        case events.Dealt(hands):
            return hands.keys()
        case events.Offered(id) | events.Accepted(id) | events.Queued(id):
            touched = [after.offer(id)]
        case events.OfferClosed(id) | events.Exchanged(offer=int(id)):
            # When the queue moves up, everyone in it has a new place.
            touched = [before.offer(id), *(() if id in before.offers else after.queue)]
        case events.Exchanged():
            return event.trade.parties
        case _:
            return []
    return {seat for offer in touched for seat in (offer.proposer, *offer.trade.parties)}


def trade_view(trade: Trade) -> TradeView:
    def named(shares: Shares) -> list[Share]:
        return [Share(None if s == ANYONE else Who(s), pieces) for s, pieces in shares.items()]

    return TradeView(trade.rule, named(trade.gives), named(trade.gets))


def _board(bank: Bank) -> list[OfferView]:
    """Each kind of request gets a turn, so that twenty calls for yellow hide nothing else."""
    asked: Counter[Pieces | None] = Counter()
    turns = []
    for offer in bank.offers.values():
        if ANYONE in offer.trade.parties:
            asked[wanted := offer.trade.gives.get(ANYONE)] += 1
            turns.append((asked[wanted], offer.id))
    shown = sorted(id for _, id in sorted(turns)[:OFFERS_ON_THE_BOARD])
    return [_offer(bank.offers[id]) for id in shown]


def _offer(offer: Offer, place: int | None = None) -> OfferView:
    waiting = sorted(offer.waiting_for)
    trade = trade_view(offer.trade)
    return OfferView(offer.id, Who(offer.proposer), trade, waiting, offer.made_at, place)


def _movement(movement: Movement) -> MovementView:
    return MovementView(movement.seq, movement.elapsed, trade_view(movement.trade))


def _hint(hint: Hint | None) -> HintView | None:
    if hint is None:
        return None
    return HintView(hint.seq, hint.level, trade_view(hint.trade) if hint.trade else None)


def _notice(notice: Notice | None) -> NoticeView | None:
    if notice is None:
        return None
    trade = trade_view(notice.trade) if notice.trade else None
    who = Who(notice.seat) if notice.seat else None
    return NoticeView(notice.seq, notice.outcome, trade, who, notice.piece)
