"""One bot at one look: what its phone shows, and what it has understood."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import cast

from bank.events import Sight
from bank.phones.lifelike import insight
from bank.phones.lifelike.insight import Insight
from bank.phones.lifelike.memory import Memory
from bank.phones.seat_screens import SeatView
from bank.rulebook import CLASSIC
from bank.rules import ANYONE, Shares, Trade
from bank.shared.views import HintView, PublicView, Share, TradeView
from survival.engine.lifelike import Bot, Surroundings, as_struct
from survival.engine.log import Millis

# Left to itself, a hoarder sits on its spare pieces for this long.
HOARDING: Millis = 40_000


class Mind:
    def __init__(self, bot: Bot, around: Surroundings) -> None:
        self.bot, self.around = bot, around
        self.seat, self.temper = bot.seat, bot.temper
        self.own = as_struct(around.phone(bot.seat), SeatView)
        self.shared = as_struct(around.shared, PublicView)
        self.rulebook = self.shared.rules or CLASSIC
        self.hand = self.own.hand - self.own.at_the_bank
        self.time = around.since(0)

    @cached_property
    def dice(self) -> Random:
        return self.bot.dice("move", self.around.round, self.around.beat)

    @cached_property
    def hints(self) -> list[HintView]:
        return [hint for hint in (self.own.hint, self.shared.hint) if hint]

    @cached_property
    def memories(self) -> Sequence[Memory]:
        """A bot on a socket is sent none, and has only the hints that its phone shows now."""
        if remembered := self.around.memories(self.seat):
            return remembered
        sights = {cast(Sight, hint.level): 0 for hint in self.hints}
        number = self.around.round
        return [Memory(round=number, rulebook=self.rulebook, lasted=self.time, sights=sights)]

    @cached_property
    def insight(self) -> Insight:
        in_the_open = self.shared.open_hands or self.shared.counts is not None
        at_least = Insight.POOLING if in_the_open else Insight.NONE
        return max(at_least, insight.reached(self.bot, self.memories))

    @property
    def hoards(self) -> bool:
        return self.temper == "hoarding" and self.time < HOARDING and not self.insight

    @property
    def owed(self) -> list[int]:
        """Those to whom it has promised a domino, and who are still waiting."""
        mine = (p for p in self.own.promises if p.promiser.seat == self.seat)
        return [promise.promisee.seat for promise in mine if promise.needed]

    def is_hinted(self, trade: Trade) -> bool:
        return any(hint.trade and trade_of(hint.trade) == trade for hint in self.hints)

    def chance(self, share: float) -> bool:
        return self.dice.random() < share


def trade_of(view: TradeView) -> Trade:
    def by_seat(shares: list[Share]) -> Shares:
        return {share.who.seat if share.who else ANYONE: share.pieces for share in shares}

    return Trade(view.rule, by_seat(view.gives), by_seat(view.gets))
