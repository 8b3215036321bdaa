"""Which offers a screen lists, when there are more than it has room for."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence

from msgspec.structs import replace

from bank.phones import silos
from bank.phones.state import Offer, OfferNote, PhoneBank
from bank.rules import ANYONE
from bank.shared.screens import trade_view
from bank.shared.views import OfferNoteView, OfferView
from survival.engine.wording import Said, Who

OFFERS_ON_A_PHONE = 10
# Beyond those ten, each further proposer's first offer is shown too.
PROPOSERS_ON_A_PHONE = 50
OFFERS_ON_THE_BOARD = 20


def on_the_board(bank: PhoneBank, seat: int = ANYONE) -> list[OfferView]:
    """Each kind of request gets a turn, so that twenty calls for yellow hide nothing else."""
    posted = [offer for offer in bank.offers.values() if ANYONE in offer.trade.parties]
    posted = [offer for offer in posted if not silos.is_posted_elsewhere(bank, offer, seat)]
    shown = _in_turns(posted, lambda offer: offer.trade.gives.get(ANYONE))[:OFFERS_ON_THE_BOARD]
    return [offer_view(offer) for offer in sorted(shown, key=lambda offer: offer.id)]


def on_a_phone(open: Sequence[Offer], seat: int) -> list[Offer]:
    """A player's own offers always show. Then each proposer gets a turn, so none hides another."""
    own = [offer for offer in open if offer.proposer == seat]
    others = [offer for offer in open if offer.proposer != seat]
    others.sort(key=lambda offer: seat not in offer.waiting_for)
    proposers = min(len({offer.proposer for offer in others}), PROPOSERS_ON_A_PHONE)
    room = max(proposers, OFFERS_ON_A_PHONE - len(own))
    shown = [*own, *_in_turns(others, lambda offer: offer.proposer)[:room]]
    return sorted(shown, key=lambda offer: offer.id)


def _in_turns(offers: Sequence[Offer], kind: Callable[[Offer], Hashable]) -> list[Offer]:
    """The first of each kind, then the second of each, and so on."""
    seen: Counter[Hashable] = Counter()
    turns = {}
    for offer in offers:
        seen[kind(offer)] += 1
        turns[offer.id] = seen[kind(offer)]
    return sorted(offers, key=lambda offer: turns[offer.id])


def queued(bank: PhoneBank, place: int) -> OfferView:
    return replace(offer_view(bank.queue[place - 1]), place=place, served_at=bank.served_at(place))


def offer_view(offer: Offer) -> OfferView:
    promiser = offer.proposer if offer.promise else None
    other_promise = offer.is_a_change and promiser != offer.earlier_promiser
    return OfferView(
        id=offer.id,
        proposer=Who(offer.proposer),
        trade=trade_view(offer.trade),
        waiting_for=sorted(offer.waiting_for),
        made_at=offer.made_at,
        promised_to=offer.trade.promisees(offer.proposer) if offer.promise else [],
        is_a_change=offer.is_a_change,
        promise_added=other_promise and offer.promise,
        promise_dropped=other_promise and offer.earlier_promiser is not None,
        note=note_view(offer.note),
    )


def note_view(note: OfferNote | None, muted: Collection[int] = ()) -> OfferNoteView | None:
    if note is None or note.seat in muted:
        return None
    return OfferNoteView(Who(note.seat), note.phrase, Said(note.seq) if note.typed else None)


def without_notes(offers: Sequence[OfferView]) -> list[OfferView]:
    """For a screen that the whole room may see."""
    return [replace(offer, note=None) for offer in offers]
