"""From a command to the events that it asks for. The fold then checks them against the rules."""

from bank import commands, events
from bank.phones import coach, offers, rewinding, silos
from bank.phones.state import Bank, Offer
from bank.pieces import ALL_COLOURS, MOST_CHIPS, NOTHING
from bank.real_chips import fold
from bank.rulebooks import explaining
from bank.rules import ANYONE, MOST_PARTIES, Shares, Trade
from bank.solver import advice
from survival.engine.game import Moment
from survival.engine.log import Command, Event
from survival.engine.wording import Refusal, Who


def for_player(bank: Bank, command: Command, seat: int) -> list[Event]:
    match command:
        case commands.Propose(gives, gets, rule):
            return _propose(bank, Trade(rule, _tidy(gives), _tidy(gets)), seat)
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


def for_facilitator(bank: Bank, command: Command, at: Moment) -> list[Event]:
    if entry := fold.decide(bank, command, at):
        return [entry]
    match command:
        case commands.Hint(level, seat):
            return [_hint(bank, level, seat)]
        case commands.ShowCounts(shown):
            return [events.CountsShown(shown)]
        case commands.Rewind():
            return rewinding.decide(bank)
        case commands.Rescue(seat):
            _require_lost(bank)
            if (chips := advice.rescue(bank.position).chips) is None:
                raise Refusal("No extra chips were found that would let everyone survive.")
            if bank.real_chips:
                return [events.Corrected(at.seq, "rescue", chips, NOTHING, 0)]
            return [events.Dealt({seat or coach.neediest(bank): chips}, "rescue")]
        case commands.Grant(seat, chips):
            if max(chips.in_colours(ALL_COLOURS)) > MOST_CHIPS:
                raise Refusal(
                    "You can add up to {most} chips of a colour at once.", most=MOST_CHIPS
                )
            return [events.Dealt({seat: chips}, "grant")]
        case commands.PassOn(seat, heir):
            return _pass_on(bank, seat, heir)
    raise Refusal("You may not do that in this room.")


def _hint(bank: Bank, level: events.HintLevel, seat: int | None) -> events.Hinted:
    """What a hint takes from the solver is recorded, so that no later solver changes the log."""
    trade = coach.next_trade(bank) if level == "move" else None
    from_the_plan = explaining.needs_a_plan(bank.rulebook, level)
    uses = (advice.uses(bank.position) if from_the_plan else None) or ()
    if (level == "move" and trade is None) or (from_the_plan and not any(uses)):
        raise Refusal("There is no move to suggest now.")
    if level == "dead_end":
        _require_lost(bank)
    return events.Hinted(level, seat, trade, uses)


def _require_lost(bank: Bank) -> None:
    if (winnable := advice.outlook(bank.position).winnable) is None:
        raise Refusal("The solver ran out of time, and cannot say whether everyone can survive.")
    if winnable:
        raise Refusal("The game is still winnable.")


def _propose(bank: Bank, trade: Trade, seat: int) -> list[Event]:
    if bank.settings.jokers and len(trade.parties) <= MOST_PARTIES:
        for giver in sorted(trade.gives.keys() & bank.players.keys() - {seat}):
            trade = trade.with_jokers(giver, bank.spendable(giver))
    if offer := offers.matching(bank, trade, seat):
        return _accept(bank, offer, seat)
    alone = trade.gives.keys() <= {seat} and ANYONE not in trade.gets
    if alone and not offers.must_queue(bank, trade):
        return [events.Exchanged.of(trade)]
    id = bank.last_offer + 1
    return [events.Offered(id, seat, trade), *([events.Queued(id)] if alone else [])]


def _accept(bank: Bank, offer: Offer, seat: int) -> list[Event]:
    agreed = offers.agreed_by(bank, offer, seat, jokers=True)
    jokers = agreed.trade != offer.trade.taken_by(seat) and seat not in offer.trade.gives
    return [events.Accepted(offer.id, seat, jokers), *_once_agreed(bank, agreed)]


def _once_agreed(bank: Bank, offer: Offer) -> list[Event]:
    if offer.waiting_for:
        return []
    if offers.must_queue(bank, offer.trade):
        return [events.Queued(offer.id)]
    return [events.Exchanged.of(offer.trade, offer.id)]


def _pass_on(bank: Bank, seat: int, heir: int) -> list[Event]:
    if seat not in bank.players or not (hand := bank.players[seat].hand):
        raise Refusal("{name} has no pieces to pass on.", name=Who(seat))
    queued = [offer.id for offer in bank.queue if seat in offer.trade.gives]
    return [
        *(events.OfferClosed(id, "lapsed", seat) for id in queued),
        events.Exchanged(None, {seat: hand}, {heir: hand}, passed_on=True),
    ]


def _tidy(shares: Shares) -> Shares:
    return {seat: pieces for seat, pieces in shares.items() if pieces}
