"""From one moment of a round to the next. An event that breaks the rules is refused here."""

from msgspec.structs import replace

from bank import events
from bank.phones import interventions, offers, silos, trading
from bank.phones.state import Bank
from bank.real_chips import fold
from bank.rules import Trade
from survival.engine.game import Moment
from survival.engine.log import Event
from survival.engine.round_events import Entered, Left
from survival.engine.wording import Refusal


def apply(bank: Bank, event: Event, at: Moment) -> Bank:
    before, bank = bank, silos.noting(_changed(bank, event, at), event, at)
    if bank.hints:
        bank = _without_stale_moves(before, bank, event)
    if (bank.dead_end or bank.hints) and _may_be_winnable_again(bank, event):
        bank = replace(bank.without_hints("dead_end"), dead_end=None)
    return bank


def _may_be_winnable_again(bank: Bank, event: Event) -> bool:
    """Without a formula, all that the fold knows is that no trade leads out of a dead end."""
    if bank.has_formula:
        return bank.winnable
    from_outside = events.Dealt | events.Corrected | events.Undone | Entered | Left
    return isinstance(event, from_outside) or getattr(event, "passed_on", False)


def _changed(bank: Bank, event: Event, at: Moment) -> Bank:
    match event:
        case events.RecordEvent():
            return fold.apply(bank, event, at)
        case _ if bank.real_chips and not isinstance(event, events.Hinted | events.CountsShown):
            raise Refusal("This round is played with real pieces, so no phone takes part.")
        case events.Exchanged(passed_on=True):
            return interventions.pass_on(bank, event, at)
        case events.Exchanged():
            return trading.exchange(offers.settle(bank, event, at), event.trade, at)
        case events.Offered():
            return offers.make(bank, event, at)
        case events.Accepted():
            return offers.accept(bank, event)
        case events.Queued():
            return offers.enqueue(bank, event, at)
        case events.OfferClosed():
            return offers.close(bank, event, at)
        case events.Muted():
            return offers.mute(bank, event)
        case events.Dealt():
            return interventions.deal(bank, event, at)
        case events.Hinted():
            return interventions.hint(bank, event, at)
        case events.CountsShown(shown):
            return replace(bank, settings=replace(bank.settings, pooled_counts=shown))
        case events.Rewound():
            return interventions.rewind(bank, event, at)
        case Entered(seat) | Left(seat):
            return interventions.set_away(bank, seat, isinstance(event, Left), at)
    raise NotImplementedError(event)


def _without_stale_moves(before: Bank, bank: Bank, event: Event) -> Bank:
    """A suggested move stands until it is made, cannot be made, or is for another position."""
    if (before.pool, before.headcount) != (bank.pool, bank.headcount):
        return bank.without_hints("move")
    made = event.trade if isinstance(event, events.Exchanged) else None

    def stands(trade: Trade | None) -> bool:
        if trade is None or bank.real_chips:
            return True
        return trade != made and bank.in_play(trade.parties) and not bank.shortfall(trade)

    return replace(bank, hints={s: hint for s, hint in bank.hints.items() if stands(hint.trade)})
