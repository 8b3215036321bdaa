"""From one moment of a round to the next. An event that breaks the rules is refused here."""

from typing import TypeAlias, assert_never

from msgspec.structs import replace

from bank import events
from bank.phones import interventions, offers, pacing, silos, trading
from bank.phones.state import PhoneBank
from bank.rules import Trade
from bank.shared import coaching
from survival.engine.game import Moment
from survival.engine.round_events import Entered, Left
from survival.engine.wording import Refusal

Folded: TypeAlias = events.Own | Entered | Left


def apply(bank: PhoneBank, event: Folded, at: Moment) -> PhoneBank:
    before, bank = bank, silos.noting(_changed(bank, event, at), event, at)
    bank = pacing.noting(before, bank, event, at.elapsed)
    if bank.hints:
        bank = _without_stale_moves(before, bank, event)
    if (bank.dead_end or bank.hints) and _may_be_winnable_again(bank, event):
        bank = replace(bank.without_hints("dead_end"), dead_end=None)
    return bank


def no_banker() -> Refusal:
    return Refusal("This round is played on phones, so the bank keeps its own record.")


def _may_be_winnable_again(bank: PhoneBank, event: Folded) -> bool:
    """Without a formula, all that the fold knows is that no trade leads out of a dead end."""
    if bank.has_formula:
        return bank.winnable
    passed_on = isinstance(event, events.Exchanged) and event.passed_on
    return passed_on or isinstance(event, (events.Dealt, Entered, Left))


def _changed(bank: PhoneBank, event: Folded, at: Moment) -> PhoneBank:
    match event:
        case events.Exchanged(passed_on=True):
            return interventions.pass_on(bank, event, at)
        case events.Exchanged():
            settled = offers.settle(bank, event, at)
            offer = None if event.offer is None else bank.offer(event.offer)
            return trading.exchange(settled, event.trade, offer, at)
        case events.Offered():
            return offers.make(bank, event, at)
        case events.Noted():
            return offers.add_note(bank, event, at)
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
            return coaching.with_counts(bank, shown)
        case events.Rewound():
            return interventions.rewind(bank, event, at)
        case Entered(seat) | Left(seat):
            return interventions.set_away(bank, seat, isinstance(event, Left), at)
        case events.Recorded() | events.Corrected() | events.Undone() | events.SurvivorsCounted():
            raise no_banker()
    assert_never(event)


def _without_stale_moves(before: PhoneBank, bank: PhoneBank, event: Folded) -> PhoneBank:
    """A suggested move stands until it is made, cannot be made, or is for another position."""
    if (before.pool, before.headcount) != (bank.pool, bank.headcount):
        return bank.without_hints("move")
    made = event.trade if isinstance(event, events.Exchanged) else None

    def stands(trade: Trade | None) -> bool:
        if trade is None:
            return True
        return trade != made and bank.in_play(trade.parties) and not bank.shortfall(trade)

    return replace(bank, hints={s: hint for s, hint in bank.hints.items() if stands(hint.trade)})
