"""The solver's advice, turned into people: who holds the pieces, and who should get what."""

from collections.abc import Sequence

from msgspec.structs import astuple

from bank.phones import silos
from bank.phones.state import PhoneBank
from bank.pieces import NOTHING, Hands, Pieces, total
from bank.rules import MOST_PARTIES, Shares, Trade
from bank.solver import Move, advice

DOMINO = Pieces(domino=1)


def next_trade(bank: PhoneBank) -> Trade | None:
    """The next move of shortest play, or once there are enough dominoes, the gift of one.

    It follows whatever is in the queue, and is None if it needs pieces that the queue will pay.
    """
    free = bank.hands()
    served, pool, free_pool = dict(free), bank.pool, bank.pool
    # Just after someone has left, their exchange is still queued. It is about to lapse.
    for offer in (offer for offer in bank.queue if bank.in_play(offer.trade.parties)):
        for seat, pieces in offer.trade.gives.items():
            free[seat], served[seat] = free[seat] - pieces, served[seat] - pieces
            free_pool, pool = free_pool - pieces, pool - pieces
        for seat, pieces in offer.trade.gets.items():
            served[seat], pool = served[seat] + pieces, pool + pieces
    unsafe = [seat for seat, hand in served.items() if not hand.domino]
    # In silos, it crosses between tables only if no table can make the move alone.
    groups = [(t, [s for s in unsafe if s in t]) for t in silos.by_table(bank.apart, free)]
    if pool.domino >= bank.headcount:
        gifts = (spare_domino(*group) for group in (*groups, (free, unsafe)))
        return next(filter(None, gifts), None)
    move = advice.best_move(bank.position._replace(pool=pool))
    if move is None or free_pool.lacks(move.pays):
        return None
    able = (group for group in groups if not total(group[0].values()).lacks(move.pays))
    return cast(move, *next(able, (free, unsafe)))


def spare_domino(hands: Hands, unsafe: Sequence[int]) -> Trade | None:
    hoarder = next((seat for seat, hand in hands.items() if hand.domino > 1), None)
    return Trade(None, {hoarder: DOMINO}, {unsafe[0]: DOMINO}) if hoarder and unsafe else None


def cast(move: Move, hands: Hands, unsafe: Sequence[int]) -> Trade:
    """Give a move's parts to as few people as hold its pieces. Earlier hands are asked first."""
    gives: Shares = {}
    wanted = move.pays
    while wanted:
        # A large room has few different hands, so only the first holder of each is asked.
        holders: dict[Pieces, int] = {}
        for seat, hand in hands.items():
            if seat not in gives:
                holders.setdefault(hand, seat)
        offered = {seat: _overlap(hand, wanted) for hand, seat in holders.items()}
        seat = max(offered, key=lambda s: sum(astuple(offered[s])))
        gives[seat], wanted = offered[seat], wanted - offered[seat]
    givers = list(gives)
    needy = [s for s in givers if s in unsafe or 0 < hands[s].domino == gives[s].domino]
    needy += [seat for seat in unsafe if seat not in gives][: MOST_PARTIES - len(givers)]
    gets: Shares = dict.fromkeys(needy[: move.gets.domino], DOMINO)
    if rest := move.gets - total(gets.values()):
        keeper = givers[-1] if move.gets.domino else givers[0]
        gets[keeper] = gets.get(keeper, NOTHING) + rest
    return Trade(move.rule, gives, gets)


def neediest(bank: PhoneBank) -> int:
    """Who gets a rescue's chips: someone unsafe who has shown that they are playing."""
    return min(
        bank.hands(), key=lambda seat: (bank.players[seat].safe, not bank.players[seat].traded)
    )


def _overlap(hand: Pieces, wanted: Pieces) -> Pieces:
    return Pieces(*map(min, astuple(hand), astuple(wanted)))
