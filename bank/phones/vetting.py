"""Imported entries that the fold would take, but that no command leads to."""

from bank import events
from bank.logbook import involved
from survival.engine.log import Entry
from survival.engine.table_round import Round
from survival.engine.wording import Refusal


def vet(round: Round, entry: Entry) -> None:
    event, by_player = entry.event, isinstance(entry.actor, int)
    deals_all = isinstance(event, events.Dealt) and event.why == "deal"
    if deals_all != (entry.seq == round.first_seq + 1) or (
        deals_all and set(involved(event)) != round.players
    ):
        raise Refusal("A round of Survival begins with a deal to all its players.")
    match event:
        case events.OfferClosed(reason="lapsed"):
            allowed = not by_player
        case events.Offered(seat=seat) | events.Accepted(seat=seat) | events.OfferClosed(seat=seat):
            allowed = entry.actor == seat
        case events.Muted(seat=seat) | events.Noted(seat=seat):
            allowed = entry.actor == seat
        case events.Exchanged(offer=int(offer)) | events.Queued(offer):
            allowed = not by_player or entry.actor in round.state.offer(offer).agreed
        case _:
            allowed = not by_player or isinstance(event, events.Exchanged)
    if not allowed:
        raise Refusal("This event names the wrong actor.")
