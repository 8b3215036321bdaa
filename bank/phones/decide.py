"""From a command to the events that it asks for. The fold then checks them against the rules."""

from bank import commands, events
from bank.phones import coach, offers, rewinding, silos
from bank.phones.fold import no_banker
from bank.phones.state import Offer, PhoneBank
from bank.pieces import ALL_COLOURS, MOST_CHIPS
from bank.rules import MOST_PARTIES, Shares, Trade
from bank.shared import coaching
from survival.engine.log import Command, Event
from survival.engine.wording import Refusal, Who


def for_player(bank: PhoneBank, command: Command, seat: int) -> list[Event]:
    match command:
        case commands.Propose():
            return _propose(bank, command, seat)
        case commands.Accept(id):
            if silos.is_posted_elsewhere(bank, offer := bank.offer(id), seat):
                raise Refusal("This offer asks nothing of you, or someone else has taken it.")
            return _accept(bank, offer, seat)
        case commands.Mute(proposer, muted):
            theirs = [o for o in bank.offers.values() if muted and o.proposer == proposer]
            asking = [offer.id for offer in theirs if seat in offer.waiting_for]
            declined = (events.OfferClosed(id, "declined", seat) for id in asking)
            return [events.Muted(seat, proposer, muted), *declined]
        case commands.Decline(id):
            return [events.OfferClosed(id, "declined", seat)]
        case commands.Cancel(id):
            return [events.OfferClosed(id, "cancelled", seat)]
    raise Refusal("You may not do that in this room.")


def for_facilitator(bank: PhoneBank, command: Command) -> list[Event]:
    match command:
        case commands.Hint():
            return [coaching.hint(bank, command, coach.next_trade)]
        case commands.ShowCounts(shown):
            return [events.CountsShown(shown)]
        case commands.Rewind():
            return rewinding.decide(bank)
        case commands.Rescue(seat):
            chips = coaching.rescue(bank)
            return [events.Dealt({seat or coach.neediest(bank): chips}, "rescue")]
        case commands.Grant(seat, chips):
            if max(chips.in_colours(ALL_COLOURS)) > MOST_CHIPS:
                raise Refusal(
                    "You can add up to {most} chips of a colour at once.", most=MOST_CHIPS
                )
            return [events.Dealt({seat: chips}, "grant")]
        case commands.PassOn(seat, heir):
            return _pass_on(bank, seat, heir)
        case commands.RecordCommand() | commands.CountSurvivors():
            raise no_banker()
    raise Refusal("You may not do that in this room.")


def _propose(bank: PhoneBank, asked: commands.Propose, seat: int) -> list[Event]:
    trade = Trade(asked.rule, _tidy(asked.gives), _tidy(asked.gets))
    if bank.settings.jokers and len(trade.parties) <= MOST_PARTIES:
        for giver in sorted(s for s in trade.gives if s != seat and s in bank.players):
            trade = trade.with_jokers(giver, bank.spendable(giver))
    replaces, match = asked.replaces, offers.matching(bank, trade, seat)
    if match and not asked.promise:
        if match.id == replaces:  # Whoever means to change an offer must not find it accepted.
            raise Refusal("Change something first, or accept the offer as it is.")
        accepted, *settled = _accept(bank, match, seat)
        return [*_closing(replaces, seat), accepted, *_noted(match.id, asked, seat), *settled]
    if match and replaces is None and match.involves(seat):
        replaces = match.id  # The promise is what changes.
    if any(each.trade == trade and each.id != replaces for each in bank.offers.values()):
        raise Refusal("That offer is already open.")
    new = Offer(bank.last_offer + 1, seat, trade, frozenset({seat}), 0)
    closing, noted = _closing(replaces, seat), _noted(new.id, asked, seat)
    if not (new.waiting_for or noted or asked.promise or closing or offers.must_queue(bank, trade)):
        return [events.Exchanged.of(trade)]
    offered = events.Offered(new.id, seat, trade, asked.promise, replaces)
    return [*closing, offered, *noted, *_once_agreed(bank, new)]


def _closing(replaced: int | None, seat: int) -> list[Event]:
    return [] if replaced is None else [events.OfferClosed(replaced, "changed", seat)]


def _noted(id: int, asked: commands.Propose, seat: int) -> list[Event]:
    typed = bool(asked.said())
    return [events.Noted(id, seat, asked.phrase, typed)] if typed or asked.phrase else []


def _accept(bank: PhoneBank, offer: Offer, seat: int) -> list[Event]:
    agreed = offers.agreed_by(bank, offer, seat, jokers=True)
    jokers = agreed.trade != offer.trade.taken_by(seat) and seat not in offer.trade.gives
    return [events.Accepted(offer.id, seat, jokers), *_once_agreed(bank, agreed)]


def _once_agreed(bank: PhoneBank, offer: Offer) -> list[Event]:
    if offer.waiting_for:
        return []
    if offers.must_queue(bank, offer.trade):
        return [events.Queued(offer.id)]
    return [events.Exchanged.of(offer.trade, offer.id)]


def _pass_on(bank: PhoneBank, seat: int, heir: int) -> list[Event]:
    if seat not in bank.players or not (hand := bank.players[seat].hand):
        raise Refusal("{name} has no pieces to pass on.", name=Who(seat))
    queued = [offer.id for offer in bank.queue if seat in offer.trade.gives]
    return [
        *(events.OfferClosed(id, "lapsed", seat) for id in queued),
        events.Exchanged(None, {seat: hand}, {heir: hand}, passed_on=True),
    ]


def _tidy(shares: Shares) -> Shares:
    return {seat: pieces for seat, pieces in shares.items() if pieces}
