"""When players were first shown each thing that teaches. Screens move on, but people remember.

A hint is replaced by the next and a rewind clears them all, so lifelike bots go by this instead.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bank import events
from bank.phones import silos
from bank.phones.state import PhoneBank
from bank.rules import ANYONE
from survival.engine.amending import amended
from survival.engine.game import Moment
from survival.engine.log import Event


def noting(bank: PhoneBank, event: Event, at: Moment) -> PhoneBank:
    """Each rewind is news. Anything else counts from the first time."""
    if not (at.silos or _may_teach(bank, event)):
        return bank
    new = {
        sight: at.elapsed
        for sight in _shown(bank, event, at)
        if sight not in bank.sights or sight[0] == "rewind"
    }
    return replace(bank, sights=amended(bank.sights, new)) if new else bank


def _may_teach(bank: PhoneBank, event: Event) -> bool:
    """Outside silos. Nearly every event is part of a trade that has nothing new in it."""
    if isinstance(event, events.Accepted):
        return False
    if isinstance(event, events.Offered | events.Exchanged):
        return bank.rulebook.takes_dominoes(event.trade.rule)
    return True


def _shown(bank: PhoneBank, event: Event, at: Moment) -> Iterable[tuple[events.Sight, int]]:
    match event:
        case events.Hinted(level, seat):
            yield level, seat or ANYONE
        case events.Rewound():
            yield from (("second_chance", ANYONE), ("rewind", ANYONE))
        case events.Dealt(why="rescue"):
            yield "second_chance", ANYONE
        case events.Exchanged(passed_on=False):
            # The wall announces it, and in silos nobody misses the first visitor.
            if bank.rulebook.takes_dominoes(event.rule):
                yield "sacrifice", ANYONE
            if at.silos and not bank.apart:
                yield "crossing", ANYONE
        case events.Offered(_, proposer, trade):
            asked = sorted(trade.parties - {ANYONE})
            if bank.rulebook.takes_dominoes(trade.rule):
                yield from (("sacrifice", seat) for seat in asked)
            if silos.crosses(bank.apart, (proposer, *asked)):
                yield from (("crossing", seat) for seat in asked)
