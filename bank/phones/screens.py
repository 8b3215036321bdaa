"""What each screen may know of a round of Survival. Hands and answers are the facilitator's."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from bank import events
from bank.debrief import scores
from bank.phones import coach, dead_ends, rewinding, silos
from bank.phones.state import Bank, Movement, Notice, Offer
from bank.pieces import NOTHING, Piece, Pieces
from bank.real_chips import fold
from bank.real_chips.screens import LineView, RealChipsView, latest_lines, real_chips_view
from bank.rulebook import Rulebook
from bank.rulebooks import explaining
from bank.rules import ANYONE, Rule, Shares, Trade
from bank.shared.recap import won_another_game
from bank.solver import advice, exchanges_left
from bank.solver.advice import Outlook
from bank.solver.general.margins import Rescue
from survival.engine.log import Event, Millis
from survival.engine.searches import if_ready
from survival.engine.wording import Phrase, Who

OFFERS_ON_A_PHONE = 10
# Beyond those ten, each further proposer's first offer is shown too.
PROPOSERS_ON_A_PHONE = 50
OFFERS_ON_THE_BOARD = 20
QUEUE_ON_THE_PROJECTOR = 8
# For the preview of a hint whose words are not known until it is sent.
_STAND_INS = {
    "rule2": Phrase("This will point to a rule that the group should look at again."),
    "mining": Phrase("This will say how often to use each rule to save everyone."),
    "move": Phrase("This will show the players exactly which trade to make next."),
}


class Share(Struct):
    # None stands for whoever takes an open offer.
    who: Who | None
    pieces: Pieces


class TradeView(Struct, omit_defaults=True):
    rule: Rule
    gives: list[Share]
    gets: list[Share]
    # The facilitator moved a leaver's hand, which is nobody's gift.
    passed_on: bool = False


class OfferView(Struct):
    id: int
    proposer: Who
    trade: TradeView
    waiting_for: list[int]
    made_at: Millis
    # Its place in the queue at the bank, from 1, and the play time at which it is served.
    place: int | None = None
    served_at: Millis | None = None


class HintView(Struct):
    seq: int
    level: str
    trade: TradeView | None
    text: Phrase


class NoticeView(Struct):
    seq: int
    outcome: str
    trade: TradeView | None
    who: Who | None
    piece: Piece | None
    elapsed: Millis
    passed_on: bool
    undone: bool


class PublicView(Struct):
    jokers: bool
    queue_seconds: int
    offer_board: bool
    open_hands: bool
    safe: int
    counts: Pieces | None
    hint: HintView | None
    board: list[OfferView]
    # When an exchange that joined the queue now would be served, if others are ahead of it.
    next_served_at: Millis | None
    # With open hands, it changes whenever any hand does.
    listing_version: int
    # None in the classic game.
    rules: Rulebook | None
    # Set in a round with real chips. `safe` is then 0 until the survivors have been counted.
    real_chips: RealChipsView | None


class SacrificeView(Struct):
    seq: int
    who: list[Who]


class ProjectorView(PublicView):
    queue: list[OfferView]
    queue_length: int
    # The latest exchange in which people paid a domino to the bank, and were left with none.
    sacrifice: SacrificeView | None
    # The headline, once the round has ended.
    ending: Phrase
    # Everyone survived after people or chips came or went, and no domino went back to the bank.
    won_another_game: bool


class HandRow(Struct, omit_defaults=True):
    seat: int
    hand: Pieces
    traded: bool
    # Exchanges left if this player went and took their pieces with them. Like
    # `left_with_one_fewer`, it is filled in only where there is a formula.
    left_without: int | None
    away: bool = False
    muted: tuple[int, ...] = ()


class MovementView(Struct):
    seq: int
    elapsed: Millis
    trade: TradeView


class RewindView(Struct):
    # Those who have left, and whose pieces a rewind would pass on to `heir`.
    leavers: list[Who]
    heir: Who
    still_lost: bool


class HintPreview(Struct):
    # As `bank.hint` takes it.
    level: events.HintLevel
    # What the hint would say now, or where that is not known yet, what kind of thing it would say.
    text: Phrase
    gives_answer: bool


class FacilitatorView(ProjectorView):
    hands: list[HandRow]
    pool: Pieces
    offers: list[OfferView]
    refused_at: Millis | None
    feed: list[MovementView]
    exchanges: int
    recent_exchanges: Sequence[Millis]
    # The shortest play that is known. `outlook` says whether None is a dead end.
    left: int | None
    # Exchanges left if one player went and passed their pieces on.
    left_with_one_fewer: int | None
    best: TradeView | None
    fatal: MovementView | None
    rewind: RewindView | None
    rescue: Pieces | None
    # Who would get those chips.
    rescue_for: Who | None
    last_grant: MovementView | None
    outlook: Outlook
    # Whether no fewer chips than `rescue` would do.
    rescue_proven: bool
    # None under the classic rules.
    crib: explaining.Crib | None
    record: list[LineView]
    # From gentle to exact. `dead_end` is listed only at one.
    hints: list[HintPreview]
    # In silos, each seat's table, until pieces have crossed between tables.
    apart: Mapping[int, int]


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


def for_players(bank: Bank) -> PublicView:
    settings = bank.settings
    return PublicView(
        settings.jokers,
        settings.queue_seconds,
        settings.offer_board,
        settings.open_hands,
        bank.safe,
        bank.pool if settings.pooled_counts else None,
        hint_view(bank, ANYONE),
        _board(bank) if settings.offer_board and not bank.apart else [],
        bank.served_at(len(bank.queue) + 1),
        bank.players_version if settings.open_hands else 0,
        settings.rules or None,
        real_chips_view(bank) if bank.real_chips else None,
    )


def for_projector(bank: Bank) -> ProjectorView:
    queue = [
        _queued(bank, place) for place in range(1, len(bank.queue) + 1)[:QUEUE_ON_THE_PROJECTOR]
    ]
    return ProjectorView(
        **asdict(for_players(bank)),
        queue=queue,
        queue_length=len(bank.queue),
        sacrifice=_sacrifice(bank),
        ending=scores.ending(bank),
        won_another_game=won_another_game(bank),
    )


def for_facilitator(bank: Bank) -> FacilitatorView:
    outlook, best = bank.outlook, if_ready(lambda: coach.next_trade(bank), None)
    fatal, rescue = if_ready(lambda: dead_ends.fatal_exchange(bank), None), Rescue(None, False)
    if outlook.winnable is False:
        rescue = if_ready(lambda: advice.rescue(bank.position), rescue)
    formula = bank.has_formula

    @cache
    def left_without(hand: Pieces) -> int | None:
        return exchanges_left(bank.pool - hand, bank.headcount - 1) if formula else None

    return FacilitatorView(
        **asdict(for_projector(bank)),
        hands=[
            HandRow(
                seat,
                player.hand,
                player.traded,
                left_without(NOTHING if player.away else player.hand),
                player.away,
                tuple(sorted(player.muted)),
            )
            for seat, player in bank.players.items()
        ],
        pool=bank.pool,
        offers=[_offer(offer) for offer in bank.offers.values()],
        refused_at=bank.refused_at,
        feed=[_movement(movement) for movement in reversed(bank.feed)],
        exchanges=bank.exchanges,
        recent_exchanges=fold.recent_exchanges(bank) or bank.recent_exchanges,
        left=outlook.left,
        left_with_one_fewer=left_without(NOTHING),
        best=trade_view(best) if best else None,
        fatal=_movement(fatal) if fatal else None,
        rewind=if_ready(lambda: _rewind(bank), None) if fatal else None,
        rescue=rescue.chips,
        rescue_for=Who(coach.neediest(bank)) if rescue.chips and bank.players else None,
        outlook=outlook,
        rescue_proven=rescue.proven,
        crib=explaining.crib(bank.rulebook) if bank.settings.rules else None,
        last_grant=_movement(bank.last_grant) if bank.last_grant else None,
        record=latest_lines(bank),
        hints=_hint_previews(bank, outlook),
        apart=bank.apart,
    )


def for_seat(bank: Bank, seat: int) -> SeatView:
    player = bank.players[seat]
    places = [place for place, offer in enumerate(bank.queue, 1) if offer.involves(seat)]
    open = [
        offer
        for offer in bank.offers.values()
        if offer.involves(seat) and (offer.proposer not in player.muted or seat in offer.agreed)
    ]
    shown = _on_a_phone(open, seat) if len(open) > OFFERS_ON_A_PHONE else open
    news = [_notice(notice) for notice in player.news]
    return SeatView(
        player.hand,
        bank.at_the_bank(seat),
        player.safe,
        [*(_queued(bank, place) for place in places[:OFFERS_ON_A_PHONE]), *map(_offer, shown)],
        len(open) - len(shown),
        [Who(partner) for partner in player.partners if not bank.players[partner].away],
        [Who(proposer) for proposer in sorted(player.muted)],
        news[0] if news else None,
        news[1:],
        hint_view(bank, seat),
        _board(bank, seat) if bank.apart and bank.settings.offer_board else None,
    )


def history(bank: Bank, seat: int) -> list[NoticeView]:
    return [_notice(notice) for notice in bank.players[seat].history]


def concerned(before: Bank, after: Bank, event: Event) -> Collection[int] | None:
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


def hint_view(bank: Bank, seat: int) -> HintView | None:
    if (hint := bank.hints.get(seat)) is None:
        return None
    text = explaining.hint(bank.rulebook, hint.level, hint.uses)
    return HintView(hint.seq, hint.level, trade_view(hint.trade) if hint.trade else None, text)


def trade_view(trade: Trade, passed_on: bool = False) -> TradeView:
    def named(shares: Shares) -> list[Share]:
        return [Share(None if s == ANYONE else Who(s), pieces) for s, pieces in shares.items()]

    return TradeView(trade.rule, named(trade.gives), named(trade.gets), passed_on)


def _rewind(bank: Bank) -> RewindView | None:
    if bank.real_chips or (plan := rewinding.plan(bank)) is None:
        return None
    return RewindView([Who(seat) for seat in plan.leavers], Who(plan.heir), plan.still_lost)


def _sacrifice(bank: Bank) -> SacrificeView | None:
    """Someone who has since been removed from the room is not named on the wall."""
    if bank.sacrifice is None:
        return None
    who = [Who(seat) for seat in bank.sacrifice.seats if not bank.players[seat].away]
    return SacrificeView(bank.sacrifice.seq, who) if who else None


def _hint_previews(bank: Bank, outlook: Outlook) -> list[HintPreview]:
    rulebook = bank.rulebook
    from_the_plan = explaining.needs_a_plan(rulebook, "mining")
    uses = (if_ready(lambda: advice.uses(bank.position), None) if from_the_plan else None) or ()

    def preview(level: events.HintLevel, gives_answer: bool = False) -> HintPreview:
        unknown = level == "move" or (from_the_plan and level in _STAND_INS and not any(uses))
        text = _STAND_INS[level] if unknown else explaining.hint(rulebook, level, uses)
        return HintPreview(level, text, gives_answer)

    always = [preview("pool"), preview("rule2"), preview("mining", True), preview("move", True)]
    return [*always, preview("dead_end")] if outlook.winnable is False else always


def _board(bank: Bank, seat: int = ANYONE) -> list[OfferView]:
    """Each kind of request gets a turn, so that twenty calls for yellow hide nothing else."""
    posted = [offer for offer in bank.offers.values() if ANYONE in offer.trade.parties]
    posted = [offer for offer in posted if not silos.is_posted_elsewhere(bank, offer, seat)]
    shown = _in_turns(posted, lambda offer: offer.trade.gives.get(ANYONE))[:OFFERS_ON_THE_BOARD]
    return [_offer(offer) for offer in sorted(shown, key=lambda offer: offer.id)]


def _on_a_phone(open: Sequence[Offer], seat: int) -> list[Offer]:
    """A player's own offers always show. Then each proposer gets a turn, so none hides another."""
    own = [offer for offer in open if offer.proposer == seat]
    others = [offer for offer in open if offer.proposer != seat]
    others.sort(key=lambda offer: seat not in offer.waiting_for)
    proposers = min(len({offer.proposer for offer in others}), PROPOSERS_ON_A_PHONE)
    room = max(proposers, OFFERS_ON_A_PHONE - len(own))
    shown = [*own, *_in_turns(others, lambda offer: offer.proposer)[:room]]
    return sorted(shown, key=lambda offer: offer.id)


def _in_turns(offers: Sequence[Offer], kind: Callable[[Offer], Hashable]) -> list[Offer]:
    """The first of each kind, then the second of each, and so on."""
    seen: Counter[Hashable] = Counter()
    turns = {}
    for offer in offers:
        seen[kind(offer)] += 1
        turns[offer.id] = seen[kind(offer)]
    return sorted(offers, key=lambda offer: turns[offer.id])


def _queued(bank: Bank, place: int) -> OfferView:
    return replace(_offer(bank.queue[place - 1]), place=place, served_at=bank.served_at(place))


def _offer(offer: Offer) -> OfferView:
    waiting = sorted(offer.waiting_for)
    trade = trade_view(offer.trade)
    return OfferView(offer.id, Who(offer.proposer), trade, waiting, offer.made_at)


def _movement(movement: Movement) -> MovementView:
    trade = trade_view(movement.trade, movement.passed_on)
    return MovementView(movement.seq, movement.elapsed, trade)


def _notice(notice: Notice) -> NoticeView:
    trade = trade_view(notice.trade, notice.passed_on) if notice.trade else None
    who = Who(notice.seat) if notice.seat else None
    return NoticeView(
        notice.seq,
        notice.outcome,
        trade,
        who,
        notice.piece,
        notice.elapsed,
        notice.passed_on,
        notice.undone,
    )
