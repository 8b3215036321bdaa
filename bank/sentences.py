"""Survival's events in plain words."""

from typing import assert_never

from bank import events, words
from bank.pieces import ALL_PIECES, Pieces
from bank.rules import ANYONE, Shares, Trade
from bank.words import PIECE_NAMES
from survival.engine.round_events import RoundStarted
from survival.engine.wording import Phrase, Plural, Who

HINTS = {
    "pool": Phrase("Look at what the whole group holds."),
    "rule2": Phrase("Think about Rule 2."),
    "mining": Phrase("Use Rule 2 to gain an extra chip."),
    "move": Phrase("Make this trade next."),
    "dead_end": Phrase("This is a dead end."),
}
READY_PHRASES: dict[events.ReadyPhrase, Phrase] = {
    "please": Phrase("Please help me."),
    "thanks": Phrase("Thank you!"),
    "trust_me": Phrase("Trust me."),
    "talk": Phrase("Let’s talk first."),
    "hurry": Phrase("Quick, time is running out!"),
}
_UNDER_OTHER_RULES = {
    "rule2": Phrase("Take a closer look at the rules."),
    "mining": Phrase("Here is how it can be won."),
}


def hint_in_short(level: str, started: RoundStarted) -> Phrase:
    return ("rules" in started.settings and _UNDER_OTHER_RULES.get(level)) or HINTS[level]


def sentence(event: events.Own, started: RoundStarted) -> Phrase:
    match event:
        case events.Dealt(hands, why):
            return _dealt(hands, why)
        case events.Exchanged(passed_on=True):
            return Phrase(
                "The facilitator passed {pieces} from {name} to {receiver}.", **_gift(event.trade)
            )
        case events.Exchanged():
            return _traded(event.trade)
        case events.Offered(offer, seat, trade):
            values = {"name": Who(seat), "number": offer, "trade": _terms(trade, started)}
            if event.promise:
                return Phrase(
                    "{name} made offer {number}, and promised a domino back. {trade}", **values
                )
            return Phrase("{name} made offer {number}. {trade}", **values)
        case events.Noted(offer, seat, phrase):
            noted = Phrase("{name} added a note to offer {number}.", name=Who(seat), number=offer)
            return (
                Phrase("{event} “{text}”", event=noted, text=READY_PHRASES[phrase])
                if phrase
                else noted
            )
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
            hint = _terms(suggested, started) if suggested else hint_in_short(level, started)
            if seat is None:
                return Phrase("A hint for everyone: {hint}", hint=hint)
            return Phrase("A hint for {name}: {hint}", name=Who(seat), hint=hint)
        case events.CountsShown(shown=True):
            return Phrase("Everyone was shown how many chips of each colour the group held.")
        case events.CountsShown():
            return Phrase("The group’s totals for each colour were hidden.")
        case events.Rewound(before):
            return Phrase("The facilitator rewound the game to before event {seq}.", seq=before)
        case events.Recorded(rule=rule, pays=pays, gets=gets):
            sides = {"pays": _pieces(pays), "gets": _pieces(gets)}
            took = Phrase("The bank took {pays} for {gets}, by Rule {rule}.", rule=rule, **sides)
            if event.counted_in:
                return Phrase("{trade} That was before a recount, which includes it.", trade=took)
            return took
        case events.Corrected():
            return _corrected(event)
        case events.Undone():
            return Phrase("An entry was taken out of the record.")
        case events.SurvivorsCounted(count):
            return Plural(
                "The facilitator counted {count} survivor.",
                "The facilitator counted {count} survivors.",
                count=count,
            )
    assert_never(event)


def _corrected(event: events.Corrected) -> Phrase:
    if event.why == "rescue":
        return Phrase("The facilitator rescued the game with {pieces}.", pieces=_pieces(event.more))
    changes = []
    if event.more:
        changes.append(Phrase("added {pieces}", pieces=_pieces(event.more)))
    if event.fewer:
        changes.append(Phrase("took away {pieces}", pieces=_pieces(event.fewer)))
    if (people := event.people) > 0:
        changes.append(Plural("added {count} player", "added {count} players", count=people))
    if people < 0:
        changes.append(
            Plural("took away {count} player", "took away {count} players", count=-people)
        )
    return Phrase("A correction to the counts {changes}.", changes=changes)


def _dealt(hands: Shares, why: str) -> Phrase:
    if why == "deal":
        return Phrase("Everyone was dealt two chips.")
    if why == "latecomer":
        return Phrase("A latecomer was dealt in: {hands}.", hands=_got(hands))
    if why == "rescue":
        return Phrase("The facilitator rescued the game with chips: {hands}.", hands=_got(hands))
    return Phrase("The facilitator handed out extra chips: {hands}.", hands=_got(hands))


def _traded(trade: Trade) -> Phrase:
    if not trade.rule and len(trade.gives) == len(trade.gets) == 1:
        return Phrase("{name} gave {pieces} to {receiver}.", **_gift(trade))
    gave = [
        Phrase("{name} gave {pieces}", name=Who(seat), pieces=_pieces(pieces))
        for seat, pieces in trade.gives.items()
    ]
    sides = {"gave": gave, "got": _got(trade.gets)}
    if trade.rule:
        return Phrase(
            "At the bank, by Rule {rule}: {gave}. In return, {got}.", rule=trade.rule, **sides
        )
    return Phrase("Players traded: {gave}. In return, {got}.", **sides)


def _gift(trade: Trade) -> dict[str, object]:
    (giver,), ((receiver, pieces),) = trade.gives, trade.gets.items()
    return {"name": Who(giver), "pieces": _pieces(pieces), "receiver": Who(receiver)}


def _closed(event: events.OfferClosed) -> Phrase:
    values = {"name": Who(event.seat), "number": event.offer}
    if event.reason == "declined":
        return Phrase("{name} declined offer {number}.", **values)
    if event.reason == "cancelled":
        return Phrase("{name} cancelled offer {number}.", **values)
    if event.reason == "changed":
        return Phrase("{name} answered offer {number} with a change.", **values)
    if event.piece is None:
        return Phrase("Offer {number} was called off, because {name} left.", **values)
    return Phrase(
        "Offer {number} was called off, because {name} had no {piece} to spare.",
        piece=PIECE_NAMES[event.piece],
        **values,
    )


def _terms(trade: Trade, started: RoundStarted) -> Phrase:
    """Of a trade that has not been made."""
    anyone = Phrase("whoever accepts") if started.seats else Phrase("the group")

    def sides(shares: Shares) -> list[dict[str, object]]:
        return [
            {"name": anyone if seat == ANYONE else Who(seat), "pieces": _pieces(pieces)}
            for seat, pieces in shares.items()
        ]

    terms = {
        "gives": [Phrase("{name} gives {pieces}", **side) for side in sides(trade.gives)],
        "gets": [Phrase("{name} gets {pieces}", **side) for side in sides(trade.gets)],
    }
    if trade.rule:
        return Phrase("At the bank, by Rule {rule}: {gives}; {gets}.", rule=trade.rule, **terms)
    return Phrase("Between players: {gives}; {gets}.", **terms)


def _got(shares: Shares) -> list[Phrase]:
    return [
        Phrase("{name} got {pieces}", name=Who(seat), pieces=_pieces(pieces))
        for seat, pieces in shares.items()
    ]


def _pieces(pieces: Pieces) -> Phrase:
    counts = [words.counted(piece, count) for piece in ALL_PIECES if (count := pieces.count(piece))]
    return words.listed(counts) if counts else Phrase("nothing")
