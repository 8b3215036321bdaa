"""What a rewind would do. It gives a game that can be won, or is known beforehand not to."""

from msgspec import Struct

from bank import events
from bank.phones import coach, dead_ends
from bank.phones.state import DeadEnd, PhoneBank
from bank.pieces import total
from bank.solver import advice
from survival.engine.log import Event
from survival.engine.wording import Refusal


class Rewind(Struct, frozen=True):
    dead_end: DeadEnd
    # Those who have left, and whose pieces go on to `heir` because the group cannot win without.
    leavers: list[int]
    heir: int
    # People have come or gone since the fatal exchange, and undoing it is not enough.
    still_lost: bool


def plan(bank: PhoneBank) -> Rewind | None:
    """None unless an exchange is known to have lost the game. It may search."""
    if not bank.headcount or (dead_end := dead_ends.find(bank)) is None:
        return None
    hands, heir = dead_end.hands, coach.neediest(bank)
    pool = total(hands[seat] for seat in bank.hands())
    frozen = [seat for seat, player in bank.players.items() if player.away and hands[seat]]
    refunded = [seat for seat in frozen if hands[seat] != bank.players[seat].hand]
    for leavers in ([], refunded, frozen):
        then = bank.position._replace(pool=pool + total(hands[seat] for seat in leavers))
        if advice.outlook(then).winnable is not False:
            return Rewind(dead_end, leavers, heir, still_lost=False)
    return Rewind(dead_end, [], heir, still_lost=True)


def decide(bank: PhoneBank) -> list[Event]:
    if (rewind := plan(bank)) is None:
        raise Refusal("No trade has caused a dead end, so there is nothing to undo.")
    hands = rewind.dead_end.hands
    return [
        events.Rewound(rewind.dead_end.cause.seq, dict(hands)),
        *(
            events.Exchanged(None, {seat: hands[seat]}, {rewind.heir: hands[seat]}, passed_on=True)
            for seat in rewind.leavers
        ),
    ]
