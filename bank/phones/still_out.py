"""Whom someone who is safe could help. It says who has no domino, and nothing else of any hand."""

from heapq import nsmallest
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from bank.phones import promises, silos
from bank.phones.state import PhoneBank
from survival.engine.wording import Who

SHOWN = 3
# Most pressing first.
Tie: TypeAlias = Literal["promised", "stepped_out", "partner", "none"]
_TIES: tuple[Tie, ...] = get_args(Tie)


class StillOut(Struct):
    who: Who
    tie: Tie


def seen_by(bank: PhoneBank, seat: int, chosen: int | None) -> list[StillOut]:
    """`chosen` stays listed for as long as they are out, so a phone can tell when they are not."""
    helper = bank.players[seat]
    if not helper.safe:
        return []
    promised = {p.promisee for p in promises.open_ones(bank, seat) if p.promiser == seat}

    def tie(other: int) -> Tie:
        if other in promised:
            return "promised"
        if bank.players[other].stepped_out:
            return "stepped_out"
        return "partner" if other in helper.partners else "none"

    def urgency(other: int) -> tuple[int, bool, bool, int]:
        # Each list starts after its own seat, so that a whole room does not descend on one person.
        return _TIES.index(tie(other)), other not in helper.partners, other < seat, other

    out = [
        other
        for other, player in bank.players.items()
        if not (player.hand.domino or player.away)
        and not (bank.apart and silos.crosses(bank.apart, (seat, other)))
    ]
    shown = nsmallest(SHOWN, out, key=urgency)
    if chosen is not None and chosen in out and chosen not in shown:
        shown[-1] = chosen
    return [StillOut(Who(other), tie(other)) for other in shown]
