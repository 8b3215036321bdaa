"""What Survival gives `survival bench`: endless real exchanges, and its solver's speed."""

from collections.abc import Iterator
from functools import partial

from bank import commands, deals, solver
from bank.pieces import COLOURS, Pieces
from bank.play import coach
from bank.play.state import Bank
from survival.rehearsal.bench.measures import Result, at_most, milliseconds
from survival.rooms.commands import StartRound
from survival.rooms.game import BotMove
from survival.rooms.log import Command


class Mining:
    """Each seat uses Rule 1 three times and then Rule 2, which leaves it one chip richer."""

    start = StartRound("bank", confirmed=True)
    hard_start = StartRound("bank", setup={"deal": {"level": "hard"}})

    def equip(self, seat: int) -> Command:
        return commands.Grant(seat, Pieces(3, 3, 3))

    def move(self, seat: int, turn: int) -> Command:
        if turn % 4 == 3:
            return commands.Propose({seat: Pieces(domino=3)}, {seat: Pieces(3, 2, 2)}, 2)
        paid = Pieces.of("domino", COLOURS[turn % 4])
        return commands.Propose({seat: Pieces(1, 1, 1)}, {seat: paid}, 1)

    def announcement(self, turn: int) -> Command:
        return commands.ShowCounts(turn % 2 == 0)

    def best_play(self, state: Bank) -> list[BotMove]:
        if (trade := coach.next_trade(state)) is None:
            return []
        proposer, *others = trade.gives
        return [
            BotMove(proposer, commands.Propose(trade.gives, trade.gets, trade.rule)),
            *(BotMove(seat, commands.Accept(state.last_offer + 1)) for seat in others),
        ]


def solving() -> Iterator[Result]:
    pools = [Pieces(*deals.choose(1000, level)) for level in ("easy", "medium", "hard", "brutal")]
    slowest = max(
        milliseconds(partial(solver.moves, pool, 1000, jokers))
        for pool in pools
        for jokers in (False, True)
    )
    yield at_most("Survival solved with every move, 1,000 players", slowest, 10, "ms")


WORKLOAD = Mining()
BENCHMARKS = {"bank": solving}
