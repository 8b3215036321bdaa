"""A round's tempo on phones, and the stall that it may be in."""

from msgspec.structs import replace

from bank import events
from bank.phones.state import PhoneBank
from bank.rules import Trade
from bank.shared import stalls
from bank.shared.views import StallView
from bank.solver.advice import Outlook
from survival.engine.log import Event, Millis


def noting(before: PhoneBank, bank: PhoneBank, event: Event, at: Millis) -> PhoneBank:
    tempo, dominoes = bank.tempo, bank.pool.domino
    if isinstance(event, events.Rewound) or bank.last_grant is not before.last_grant:
        tempo = tempo.afresh(at, dominoes, bank.safe)
    elif bank.exchanges > before.exchanges:
        tempo = tempo.after_exchange(at, before.pool.domino, dominoes, bank.safe)
    elif bank.safe > tempo.most_safe or (before.apart and not bank.apart):
        tempo = tempo.after_sharing(at, bank.safe)
    return bank if tempo is bank.tempo else replace(bank, tempo=tempo)


def stall(bank: PhoneBank, outlook: Outlook, best: Trade | None) -> StallView | None:
    """Those who stand in the bank's queue have done all that they can."""
    if bank.queue:
        return None
    swaps = (m for m in bank.feed if m.trade.rule is None and not m.passed_on)
    swapping = any(movement.elapsed > bank.tempo.moved_at for movement in swaps)
    return stalls.stall(bank, bank.tempo, outlook, best, swapping, bool(bank.apart))
