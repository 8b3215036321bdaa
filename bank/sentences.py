"""Survival's events in plain words."""

from bank import events
from bank.pieces import ALL_PIECES, Pieces
from bank.rules import ANYONE, PIECE_NAMES, Shares, Trade
from survival.rooms.events import RoundStarted
from survival.rooms.log import Event
from survival.rooms.wording import Phrase, Who

HINTS = {
    "pool": Phrase("Pool your chips."),
    "rule2": Phrase("Think about Rule 2."),
    "mining": Phrase("Try joker mining."),
    "move": Phrase("Make the best move."),
    "dead_end": Phrase("This is a dead end."),
}
_UNDER_OTHER_RULES = {
    "rule2": Phrase("Take a closer look at the rules."),
    "mining": Phrase("Here is how it can be won."),
}


def hint_in_short(level: str, started: RoundStarted) -> Phrase:
    return ("rules" in started.settings and _UNDER_OTHER_RULES.get(level)) or HINTS[level]


def sentence(event: Event, started: RoundStarted) -> Phrase:
    match event:
        case events.Dealt(hands, why):
            return _dealt(hands, why)
        case events.Exchanged(passed_on=True):
            return Phrase("The facilitator passed on a hand. {trade}", trade=_terms(event.trade))
        case events.Exchanged():
            return _traded(event.trade)
        case events.Offered(offer, seat, trade):
            values = {"name": Who(seat), "number": offer, "trade": _terms(trade)}
            return Phrase("{name} made offer {number}. {trade}", **values)
        case events.Accepted(offer, seat):
            return Phrase("{name} accepted offer {number}.", name=Who(seat), number=offer)
        case events.Queued(offer):
            return Phrase("Offer {number} joined the queue at the bank.", number=offer)
        case events.OfferClosed():
            return _closed(event)
        case events.Muted(seat, proposer, muted):
            names = {"name": Who(seat), "proposer": Who(proposer)}
            if muted:
                return Phrase("{name} stopped taking offers from {proposer}.", **names)
            return Phrase("{name} began taking offers from {proposer} again.", **names)
        case events.Hinted(level, seat, suggested):
            hint = _terms(suggested) if suggested else hint_in_short(level, started)
            if seat is None:
                return Phrase("A hint for everyone: {hint}", hint=hint)
            return Phrase("A hint for {name}: {hint}", name=Who(seat), hint=hint)
        case events.CountsShown(shown=True):
            return Phrase("The pooled colour counts were shown.")
        case events.CountsShown():
            return Phrase("The pooled colour counts were hidden.")
        case events.Rewound(before):
            return Phrase("The facilitator rewound the game to before event {seq}.", seq=before)
        case events.Recorded(rule=rule, pays=pays, gets=gets):
            sides = {"pays": _pieces(pays), "gets": _pieces(gets)}
            return Phrase("The bank took {pays} for {gets}, by Rule {rule}.", rule=rule, **sides)
        case events.Corrected():
            return _corrected(event)
        case events.Undone():
            return Phrase("An entry was taken out of the record.")
        case events.SurvivorsCounted(count):
            return Phrase("The facilitator counted the survivors: {count}.", count=count)
    raise NotImplementedError(event)


def _corrected(event: events.Corrected) -> Phrase:
    if event.why == "rescue":
        chips = _pieces(event.more)
        return Phrase("The facilitator rescued the game with chips: {hands}.", hands=chips)
    changed = event.more - event.fewer
    changes = [
        Phrase("{count} × {piece}", count=f"{changed.count(piece):+}", piece=PIECE_NAMES[piece])
        for piece in ALL_PIECES
        if changed.count(piece)
    ]
    if event.people:
        changes.append(
            Phrase("{count} × {piece}", count=f"{event.people:+}", piece=Phrase("player"))
        )
    return Phrase("The counts were corrected: {changes}.", changes=changes)


def _dealt(hands: Shares, why: str) -> Phrase:
    if why == "deal":
        return Phrase("Everyone was dealt two chips.")
    if why == "latecomer":
        return Phrase("A latecomer was dealt in: {hands}.", hands=_shares(hands))
    if why == "rescue":
        return Phrase("The facilitator rescued the game with chips: {hands}.", hands=_shares(hands))
    return Phrase("The facilitator granted chips: {hands}.", hands=_shares(hands))


def _traded(trade: Trade) -> Phrase:
    givers = [Who(seat) for seat in trade.gives]
    if trade.rule:
        return Phrase("At the bank: {trade}", trade=_terms(trade))
    if len(givers) == len(trade.gets) == 1:
        ((receiver, pieces),) = trade.gets.items()
        values = {"name": givers[0], "pieces": _pieces(pieces), "receiver": Who(receiver)}
        return Phrase("{name} gave {pieces} to {receiver}.", **values)
    return Phrase("Players traded. {trade}", trade=_terms(trade))


def _closed(event: events.OfferClosed) -> Phrase:
    values = {"name": Who(event.seat), "number": event.offer}
    if event.reason == "declined":
        return Phrase("{name} declined offer {number}.", **values)
    if event.reason == "cancelled":
        return Phrase("{name} cancelled offer {number}.", **values)
    if event.piece is None:
        return Phrase("Offer {number} lapsed, because {name} left.", **values)
    piece = PIECE_NAMES[event.piece]
    return Phrase("Offer {number} lapsed: {name} had no {piece} to spare.", piece=piece, **values)


def _terms(trade: Trade) -> Phrase:
    sides = {"gives": _shares(trade.gives), "gets": _shares(trade.gets)}
    if trade.rule:
        return Phrase("Rule {rule}, paid by {gives}, for {gets}.", rule=trade.rule, **sides)
    return Phrase("From {gives} to {gets}.", **sides)


def _shares(shares: Shares) -> list[Phrase]:
    return [
        Phrase("whoever takes it ({pieces})", pieces=_pieces(pieces))
        if seat == ANYONE
        else Phrase("{name} ({pieces})", name=Who(seat), pieces=_pieces(pieces))
        for seat, pieces in shares.items()
    ]


def _pieces(pieces: Pieces) -> list[Phrase]:
    return [
        Phrase("{count} × {piece}", count=pieces.count(piece), piece=PIECE_NAMES[piece])
        for piece in ALL_PIECES
        if pieces.count(piece)
    ]
