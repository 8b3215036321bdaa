"""Which exchange lost the game, and the hands that a rewind to just before it would restore."""

from typing import Literal

from msgspec.structs import replace

from bank.phones.state import Change, DeadEnd, PhoneBank
from bank.pieces import NOTHING
from bank.shared.state import Movement
from bank.solver import advice

# A rewind goes back no further than this many trades.
TRAIL = 1_000


def noting(
    before: PhoneBank,
    after: PhoneBank,
    movement: Movement,
    kind: Literal["trade", "deal", "passed_on"],
) -> PhoneBank:
    """The part that runs in the fold."""
    if not before.has_formula:
        figures = before.pool, before.headcount, before.exchanges, before.rule2_uses
        return replace(after, trail=(*before.trail[1 - TRAIL :], Change(movement, kind, *figures)))
    if movement.trade.rule and not after.winnable and before.winnable:
        hands = {seat: player.hand for seat, player in before.players.items()}
        return replace(
            after, dead_end=DeadEnd(movement, hands, before.exchanges, before.rule2_uses)
        )
    return after


def find(bank: PhoneBank) -> DeadEnd | None:
    """None unless the game is lost, and an exchange is known to have lost it. It may search."""
    if bank.has_formula or advice.outlook(bank.position).winnable is not False:
        return bank.dead_end
    for change in reversed(bank.trail):
        then = bank.position._replace(pool=change.pool, players=change.headcount)
        if (winnable := advice.outlook(then).winnable) is not False:
            return caused_by(bank, change.movement.seq) if winnable else None
    return None


def caused_by(bank: PhoneBank, seq: int) -> DeadEnd | None:
    """The dead end, if the exchange at this seq could be its cause. It does not search."""
    if bank.has_formula:
        return bank.dead_end if bank.dead_end and bank.dead_end.cause.seq == seq else None
    since = [change for change in bank.trail if change.movement.seq >= seq]
    if not since or (cause := since[0]).movement.seq != seq or not cause.movement.trade.rule:
        return None
    hands = {seat: player.hand for seat, player in bank.players.items()}
    for trade in (change.movement.trade for change in since):
        for seat in trade.parties:
            hands[seat] += trade.gives.get(seat, NOTHING) - trade.gets.get(seat, NOTHING)
    for change in since:
        trade = change.movement.trade
        if change.kind == "deal":
            hands.update({seat: hands[seat] + chips for seat, chips in trade.gets.items()})
        elif change.kind == "passed_on":
            (seat,), (heir,) = trade.gives, trade.gets
            hands[seat], hands[heir] = NOTHING, hands[heir] + hands[seat]
    return DeadEnd(cause.movement, hands, cause.exchanges, cause.rule2_uses)
