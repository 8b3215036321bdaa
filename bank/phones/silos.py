"""Silos. That the tables may trade with each other is for people to find out.

So until pieces have crossed, nothing that the game itself puts before a player comes from
another table: no offer on the board, no bot's offer, and no suggested move that one table can make.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bank import events
from bank.phones.state import Offer, PhoneBank
from bank.pieces import Hands, Pieces
from bank.rules import ANYONE
from survival.engine.game import Moment, Tables
from survival.engine.log import Event
from survival.engine.round_events import Entered


def noting(bank: PhoneBank, event: Event, at: Moment) -> PhoneBank:
    """A rewind leaves the tables together, because people still know what they found."""
    if not at.silos:
        return bank
    match event:
        case events.Dealt(why="deal"):
            return replace(bank, apart=at.silos)
        case Entered() if bank.apart:
            return replace(bank, apart=at.silos)
        case events.Exchanged(passed_on=False) if crosses(bank.apart, event.trade.parties):
            return replace(bank, apart={})
    return bank


def crosses(apart: Tables, seats: Iterable[int]) -> bool:
    return len({apart[seat] for seat in seats if seat in apart}) > 1


def is_posted_elsewhere(bank: PhoneBank, offer: Offer, seat: int) -> bool:
    """An offer that anyone can take is for its proposer's table."""
    is_open = ANYONE in offer.trade.parties and not offer.involves(seat)
    return is_open and crosses(bank.apart, (offer.proposer, seat))


def with_another_board(before: PhoneBank, after: PhoneBank, touched: Iterable[Offer]) -> set[int]:
    """The seats at the tables whose own board these offers are on, or have just left."""
    versions = (bank.offers.get(offer.id) for offer in touched for bank in (before, after))
    posted = (offer for offer in versions if offer and ANYONE in offer.trade.parties)
    tables = {after.apart.get(offer.proposer) for offer in posted}
    return {seat for seat, table in after.apart.items() if table in tables} if tables else set()


def by_table(apart: Tables, hands: Hands) -> list[dict[int, Pieces]]:
    tables: dict[int, dict[int, Pieces]] = {}
    for seat, hand in hands.items():
        if seat in apart:
            tables.setdefault(apart[seat], {})[seat] = hand
    return list(tables.values())
