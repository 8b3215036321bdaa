"""How a finished round went for each seat."""

from collections import Counter

from bank import events
from bank.debrief.exports import kind_of
from bank.phones.reading import undone
from bank.phones.state import PhoneBank
from survival.engine.rounds.history import History


def seat_results(history: History) -> dict[int, dict[str, int]]:
    bank: PhoneBank = history.round.state
    trades, at_bank, gifts = Counter[int](), Counter[int](), Counter[int]()
    taken_back = undone(history)
    standing = (entry.event for entry in history.entries if entry.seq not in taken_back)
    for event in standing:
        if isinstance(event, events.Exchanged) and not event.passed_on:
            trades.update(event.trade.parties)
            at_bank.update(event.trade.parties if event.rule else ())
            gifts.update(event.gives.keys() if kind_of(event.trade) == "gift" else ())
    return {
        seat: {
            "survived": player.safe,
            "dominoes": player.hand.domino,
            "chips": player.hand.chips,
            "trades": trades[seat],
            "bank_exchanges": at_bank[seat],
            "gifts": gifts[seat],
        }
        for seat, player in sorted(bank.players.items())
    }
