"""A trade happens: all of it, or none."""

from msgspec.structs import replace

from bank import rules, solver
from bank.phones import dead_ends, promises
from bank.phones.state import Notice, Offer, OfferNote, PhoneBank, Player, Sacrifice
from bank.rules import Trade
from bank.shared.state import RECENT_EXCHANGES, Movement
from survival.engine.game import Moment

RECENT_PARTNERS = 6
FEED = 12


def exchange(bank: PhoneBank, trade: Trade, offer: Offer | None, at: Moment) -> PhoneBank:
    rules.check(trade, bank.settings.jokers, bank.rulebook)
    seats = sorted(trade.parties)
    met = {seat: _acquainted(bank.player(seat), seat, seats) for seat in seats}
    bank.require_affordable(trade, at.actor)

    after = move_pieces(bank, trade, at, met, note=offer.note if offer else None)
    after = promises.after_trade(after, trade, offer, at)
    after = dead_ends.noting(bank, after, after.feed[-1], "trade")
    if trade.rule is None:
        return after
    exposed = [s for s, paid in trade.gives.items() if paid.domino and not after.players[s].safe]
    return replace(
        after,
        exchanges=bank.exchanges + 1,
        rule2_uses=bank.rule2_uses + bank.rulebook.takes_dominoes(trade.rule),
        wasted=bank.wasted + _wasted(bank, after),
        recent_exchanges=(*bank.recent_exchanges, at.elapsed)[-RECENT_EXCHANGES:],
        sacrifice=Sacrifice(at.seq, tuple(sorted(exposed))) if exposed else bank.sacrifice,
    )


def move_pieces(
    bank: PhoneBank,
    trade: Trade,
    at: Moment,
    parties: dict[int, Player],
    passed_on: bool = False,
    note: OfferNote | None = None,
) -> PhoneBank:
    notice = Notice(at.seq, at.elapsed, "traded", trade, passed_on=passed_on, note=note)

    def moved(seat: int, player: Player) -> Player:
        hand = player.hand - trade.gives[seat] if seat in trade.gives else player.hand
        hand = hand + trade.gets[seat] if seat in trade.gets else hand
        # Someone whose hand the facilitator passed on has given nothing up.
        first_safe = None if passed_on and seat in trade.gives else player.first_safe
        first_safe = first_safe or (at.seq if hand.domino else None)
        return replace(player.told(notice), hand=hand, first_safe=first_safe)

    after = bank.with_players({seat: moved(seat, player) for seat, player in parties.items()})
    return replace(after, feed=(*bank.feed, Movement(at.seq, at.elapsed, trade, passed_on))[-FEED:])


def _wasted(before: PhoneBank, after: PhoneBank) -> int:
    """Nothing from a dead end on, so a rewind has none to take back."""
    if not before.has_formula:
        return 0
    was = solver.exchanges_left(before.pool, before.headcount)
    now = solver.exchanges_left(after.pool, after.headcount)
    return 0 if was is None or now is None else now + 1 - was


def _acquainted(player: Player, seat: int, parties: list[int]) -> Player:
    if player.traded and len(parties) == 1:
        return player
    partners = dict.fromkeys((*parties, *player.partners))
    del partners[seat]
    return replace(player, traded=True, partners=tuple(partners)[:RECENT_PARTNERS])
