"""An offer's life: made, agreed, perhaps queued at the bank, then settled or closed."""

from msgspec.structs import replace

from bank import events, rules
from bank.phones import promises
from bank.phones.state import Notice, Offer, OfferNote, PhoneBank
from bank.rules import ANYONE
from survival.engine.game import Moment
from survival.engine.log import Event
from survival.engine.round_events import Left
from survival.engine.wording import Refusal, Who


def make(bank: PhoneBank, event: events.Offered, at: Moment) -> PhoneBank:
    trade = event.trade
    rules.check(trade, bank.settings.jokers, bank.rulebook)
    if ANYONE in trade.parties and not bank.settings.offer_board:
        raise Refusal("This round has no board of open offers. Choose a partner.")
    for seat in (trade.parties - {ANYONE}) | {event.seat}:
        bank.player(seat)
    for seat in trade.gives.keys() - {ANYONE}:
        if event.seat in bank.players[seat].muted:
            raise Refusal("{name} is not taking offers from you.", name=Who(seat))
    bank.require_affordable(trade, event.seat)
    if (
        sum(offer.proposer == event.seat for offer in bank.offers.values())
        >= rules.MOST_OPEN_OFFERS
    ):
        raise Refusal(
            "You can have {limit} offers open at once. Cancel one first.",
            limit=rules.MOST_OPEN_OFFERS,
        )
    if event.offer != bank.last_offer + 1:
        raise Refusal("Offer {number} should come next.", number=bank.last_offer + 1)
    if event.promise:
        promises.require_possible(bank, trade, event.seat)
    agreed = frozenset({event.seat})
    offer = Offer(event.offer, event.seat, trade, agreed, at.elapsed, event.promise)
    if event.replaces is not None:
        earlier = _just_changed(bank, event.seat, event.replaces)
        promiser = earlier.proposer if earlier.promise else None
        offer = replace(offer, is_a_change=True, earlier_promiser=promiser)
    return replace(_after_agreeing(bank, offer, event.seat), last_offer=offer.id)


def add_note(bank: PhoneBank, event: events.Noted, at: Moment) -> PhoneBank:
    offer = bank.offers.get(event.offer)
    if offer is None or event.seat not in offer.agreed:
        raise Refusal("That offer is no longer open.")
    if not (event.phrase or event.typed):
        raise Refusal("Please type a message.")
    note = OfferNote(at.seq, event.seat, event.phrase, event.typed)
    return replace(bank, offers={**bank.offers, offer.id: replace(offer, note=note)})


def matching(bank: PhoneBank, trade: rules.Trade, seat: int) -> Offer | None:
    """The open offer that asks this seat for the very trade that it now proposes."""
    for offer in bank.offers.values():
        if seat in offer.trade.gives and seat not in offer.agreed and offer.trade == trade:
            return offer
        on_the_board = ANYONE in offer.trade.parties and not offer.involves(seat)
        if on_the_board and offer.trade.taken_by(seat) == trade:
            return offer
    return None


def agreed_by(bank: PhoneBank, offer: Offer, seat: int, jokers: bool = False) -> Offer:
    if seat in offer.agreed:
        raise Refusal("You have already agreed to this.")
    if seat not in offer.trade.gives:
        if ANYONE not in offer.trade.parties or offer.involves(seat):
            raise Refusal("This offer asks nothing of you, or someone else has taken it.")
        bank.player(seat)
        taken = offer.trade.taken_by(seat)
        offer = replace(
            offer, trade=taken.with_jokers(seat, bank.spendable(seat)) if jokers else taken
        )
        bank.require_affordable(offer.trade, seat)
    return replace(offer, agreed=offer.agreed | {seat})


def accept(bank: PhoneBank, event: events.Accepted) -> PhoneBank:
    offer = agreed_by(bank, bank.offer(event.offer), event.seat, event.jokers)
    return _after_agreeing(bank, offer, event.seat)


def mute(bank: PhoneBank, event: events.Muted) -> PhoneBank:
    player = bank.player(event.seat)
    if event.proposer == event.seat or event.proposer not in bank.players:
        raise Refusal("Choose another player of this round.")
    muted = player.muted | {event.proposer} if event.muted else player.muted - {event.proposer}
    return bank.with_players({event.seat: replace(player, muted=muted)})


def must_queue(bank: PhoneBank, trade: rules.Trade) -> bool:
    return trade.rule is not None and bank.settings.queue_seconds > 0


def enqueue(bank: PhoneBank, event: events.Queued, at: Moment) -> PhoneBank:
    offer = bank.offer(event.offer)
    if offer.waiting_for or offer.id not in bank.offers or not must_queue(bank, offer.trade):
        raise Refusal("This offer is not ready for the queue.")
    bank.require_affordable(offer.trade, at.actor)
    serve_at = bank.serve_at or at.elapsed + bank.settings.queue_seconds * 1000
    return replace(_without(bank, offer), queue=(*bank.queue, offer), serve_at=serve_at)


def settle(bank: PhoneBank, event: events.Exchanged, at: Moment) -> PhoneBank:
    """Check that everyone who gives has agreed, and close the offer."""
    if must_queue(bank, event.trade) and not (
        bank.queue and bank.queue[0].id == event.offer and at.elapsed >= (bank.serve_at or 0)
    ):
        raise Refusal("The bank serves its queue in order.")
    if event.offer is None:
        if event.gives.keys() - {at.actor}:
            raise Refusal("Everyone who gives must agree first.")
        return bank
    offer = bank.offer(event.offer)
    if offer.waiting_for or offer.trade != event.trade:
        raise Refusal("Everyone who gives must agree first.")
    after = _without(bank, offer)
    if offer.proposer not in offer.trade.parties:  # They arranged it for others.
        done = Notice(at.seq, at.elapsed, "traded", offer.trade)
        after = after.with_players({offer.proposer: bank.players[offer.proposer].told(done)})
    if after.queue and offer.id not in bank.offers:
        return replace(after, serve_at=at.elapsed + bank.settings.queue_seconds * 1000)
    return after


def close(bank: PhoneBank, event: events.OfferClosed, at: Moment) -> PhoneBank:
    offer = bank.offer(event.offer)
    if event.reason == "cancelled" and event.seat != offer.proposer:
        raise Refusal("Only the person who made an offer can cancel it.")
    if event.reason == "declined" and event.seat not in offer.trade.gives:
        raise Refusal("This offer asks nothing of you, or someone else has taken it.")
    if event.reason == "changed" and offer.id not in bank.offers:
        raise Refusal("This trade is already in the queue at the bank, so it cannot be changed.")
    if not offer.involves(event.seat):
        raise Refusal("That offer is no longer open.")
    if event.reason == "changed" and event.seat not in (offer.proposer, *offer.trade.gives):
        raise Refusal("This offer asks nothing of you, or someone else has taken it.")
    notice = Notice(
        at.seq, at.elapsed, event.reason, offer.trade, event.seat, event.piece, offer=offer
    )
    told = (offer.trade.parties - {ANYONE}) | {offer.proposer}
    bank = bank.with_players({seat: bank.players[seat].told(notice) for seat in told})
    refused_at = bank.refused_at if event.reason in ("lapsed", "changed") else at.elapsed
    return replace(_without(bank, offer), refused_at=refused_at)


def lapses(bank: PhoneBank, event: Event) -> list[Event]:
    """The offers that an event has made impossible, each closed with its reason."""
    match event:
        case Left(seat):
            involved = [offer for offer in bank.pending() if offer.involves(seat)]
            return [events.OfferClosed(offer.id, "lapsed", seat) for offer in involved]
        case events.Exchanged():
            poorer = event.gives.keys()
        case events.Queued(id):
            poorer = bank.offer(id).trade.gives.keys()
        case _:
            return []
    return [
        events.OfferClosed(offer.id, "lapsed", *short)
        for offer in bank.offers.values()
        if not poorer.isdisjoint(offer.trade.gives) and (short := bank.shortfall(offer.trade))
    ]


def _just_changed(bank: PhoneBank, seat: int, id: int) -> Offer:
    match bank.players[seat].history:
        case (Notice(outcome="changed", offer=Offer() as earlier), *_) if earlier.id == id:
            return earlier
    raise Refusal("That offer is no longer open.")


def _after_agreeing(bank: PhoneBank, offer: Offer, seat: int) -> PhoneBank:
    """The player has moved on, so their last news would now read as this offer's outcome."""
    if (player := bank.players[seat]).news:
        bank = bank.with_players({seat: replace(player, news=())})
    return replace(bank, offers={**bank.offers, offer.id: offer})


def _without(bank: PhoneBank, gone: Offer) -> PhoneBank:
    if gone.id in bank.offers:
        return replace(bank, offers={id: o for id, o in bank.offers.items() if id != gone.id})
    queue = tuple(offer for offer in bank.queue if offer.id != gone.id)
    return replace(bank, queue=queue, serve_at=bank.serve_at if queue else None)
