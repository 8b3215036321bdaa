"""A trade happens: all of it, or none."""

from msgspec.structs import replace

from bank import rules
from bank.pieces import NOTHING
from bank.play import dead_ends
from bank.play.state import Bank, Movement, Notice, Player, Sacrifice
from bank.rules import Trade
from survival.rooms.game import Moment

RECENT_PARTNERS = 6
RECENT_EXCHANGES = 10
FEED = 12


def exchange(bank: Bank, trade: Trade, at: Moment) -> Bank:
    rules.check(trade, bank.settings.jokers, bank.rulebook)
    parties = {seat: bank.player(seat) for seat in trade.parties}
    bank.require_affordable(trade, at.actor)

    after = move_pieces(bank, trade, at, {s: _acquainted(p, s, trade) for s, p in parties.items()})
    after = dead_ends.noting(bank, after, after.feed[-1], "trade")
    if trade.rule is None:
        return after
    exposed = [s for s, paid in trade.gives.items() if paid.domino and not after.players[s].safe]
    return replace(
        after,
        exchanges=bank.exchanges + 1,
        rule2_uses=bank.rule2_uses + bank.rulebook.takes_dominoes(trade.rule),
        recent_exchanges=(*bank.recent_exchanges, at.elapsed)[-RECENT_EXCHANGES:],
        sacrifice=Sacrifice(at.seq, tuple(sorted(exposed))) if exposed else bank.sacrifice,
    )


def move_pieces(
    bank: Bank, trade: Trade, at: Moment, parties: dict[int, Player], passed_on: bool = False
) -> Bank:
    notice = Notice(at.seq, at.elapsed, "traded", trade, passed_on=passed_on)
    after = bank.with_players(
        {
            seat: replace(
                player.told(notice),
                hand=player.hand - trade.gives.get(seat, NOTHING) + trade.gets.get(seat, NOTHING),
            )
            for seat, player in parties.items()
        }
    )
    return replace(after, feed=(*bank.feed, Movement(at.seq, at.elapsed, trade))[-FEED:])


def _acquainted(player: Player, seat: int, trade: Trade) -> Player:
    partners = dict.fromkeys((*sorted(trade.parties - {seat}), *player.partners))
    return replace(player, traded=True, partners=tuple(partners)[:RECENT_PARTNERS])
