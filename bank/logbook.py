"""How the log's page sorts Survival's events, and whom it shows them to."""

from collections.abc import Iterable

from bank import events
from bank.rules import ANYONE
from survival.engine.game import LogFilters
from survival.engine.log import Event
from survival.engine.wording import Phrase

LOG_FILTERS: LogFilters = {
    "trades": (
        Phrase("Trades between people and at the bank"),
        (events.Exchanged, events.RecordEvent),
    ),
    "offers": (
        Phrase("Offers and the queue"),
        (
            events.Offered,
            events.Noted,
            events.Accepted,
            events.Queued,
            events.OfferClosed,
            events.Muted,
        ),
    ),
    "coaching": (
        Phrase("Deals, hints and rewinds"),
        (events.Dealt, events.Hinted, events.CountsShown, events.Rewound),
    ),
}
PUBLIC = (events.CountsShown, events.Accepted, events.Queued, events.Muted, events.Rewound)


def involved(event: Event) -> Iterable[int]:
    match event:
        case events.Dealt(hands) | events.Rewound(hands=hands):
            return hands.keys()
        case events.Exchanged():
            return event.trade.parties
        case events.Offered(seat=proposer, trade=offered):
            return {proposer, *offered.parties} - {ANYONE}
        case events.Accepted(seat=seat) | events.OfferClosed(seat=seat) | events.Noted(seat=seat):
            return [seat]
        case events.Muted(seat, proposer):
            return [seat, proposer]
        case events.Hinted(seat=told, trade=trade):
            return {*([told] if told else ()), *(trade.parties if trade else ())} - {ANYONE}
    return ()


def thread(event: Event) -> int | None:
    match event:
        case events.Offered(offer) | events.Accepted(offer) | events.Queued(offer):
            return offer
        case events.OfferClosed() | events.Exchanged() | events.Noted():
            return event.offer
    return None
