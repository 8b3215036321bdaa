"""How a finished round went for each seat, and every change to its hand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from msgspec.structs import asdict

from bank import events
from bank.debrief.account import Account, Promised, Wait
from bank.debrief.exports import kind_of
from bank.debrief.tidy import TidyBank, changes
from bank.debrief.trust import promises
from bank.phones.reading import undone
from bank.phones.state import PhoneBank
from survival.engine.game import Debrief
from survival.engine.log import Event
from survival.engine.rounds.history import History
from survival.engine.tidy import Transfer


class TidyHands(TidyBank):
    def hand(self, state: PhoneBank, seat: int) -> Mapping[str, int]:
        return asdict(state.players[seat].hand)

    def transfers(self, before: PhoneBank, after: PhoneBank, event: Event) -> Iterator[Transfer]:
        cause: str
        match event:
            case events.Dealt(hands, why):
                seats, cause = set(hands), why
            case events.Rewound(hands=hands):
                seats, cause = set(hands), "rewind"
            case events.Exchanged():
                seats = {*event.gives, *event.gets}
                cause = "passed_on" if event.passed_on else kind_of(event.trade)
            case _:
                return
        for seat in sorted(seats):
            yield from changes(seat, before.players[seat].hand, after.players[seat].hand, cause)


def seat_results(history: History, debrief: Debrief) -> dict[int, dict[str, int | None]]:
    bank: PhoneBank = history.round.state
    trades, at_bank, gifts = Counter[int](), Counter[int](), Counter[int]()
    taken_back = undone(history)
    standing = (entry.event for entry in history.entries if entry.seq not in taken_back)
    for event in standing:
        if isinstance(event, events.Exchanged) and not event.passed_on:
            trades.update(event.trade.parties)
            at_bank.update(event.trade.parties if event.rule else ())
            gifts.update(event.gives.keys() if kind_of(event.trade) == "gift" else ())
    account = cast(Account, debrief.for_the_room)
    promised = promises.by_seat(account.promises)
    return {
        seat: {
            "survived": player.safe,
            "dominoes": player.hand.domino,
            "chips": player.hand.chips,
            "trades": trades[seat],
            "bank_exchanges": at_bank[seat],
            "gifts": gifts[seat],
            **_trust(seat, account.waits.get(seat), promised[seat]),
        }
        for seat, player in sorted(bank.players.items())
    }


def _trust(seat: int, wait: Wait | None, promised: Sequence[Promised]) -> dict[str, int | None]:
    made = [each.fate for each in promised if each.promiser == seat]
    received = [each.fate for each in promised if each.promisee == seat]
    return {
        "went_without": wait is not None,
        "without_ms": wait.length if wait else 0,
        "got_one_back": wait.ending == "got_back" if wait else None,
        "promises_made": len(made),
        "promises_kept": made.count("kept"),
        "promises_received": len(received),
        "promises_made_good": received.count("kept") + received.count("by_others"),
    }
