"""What goes with an offer in a random room: a promise, a note, or a change to another."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from bank.commands import Propose
from bank.events import ReadyPhrase
from bank.rules import Trade

NOTE = "=1+1 <b>a typed note</b>"


class Talk:
    def __init__(self, seed):
        self.dice = Random(f"talk {seed}")

    def sometimes(self):
        return self.dice.random() < 0.4

    def proposal(self, trade, seat):
        giving = replace(trade, gives={s: pieces for s, pieces in trade.gives.items() if pieces})
        return Propose(
            trade.gives,
            trade.gets,
            trade.rule,
            note=NOTE if self.sometimes() else None,
            phrase=self.dice.choice(get_args(ReadyPhrase)) if self.sometimes() else None,
            promise=bool(giving.promisees(seat)) and not self.sometimes(),
        )

    def change(self, offer, seat, shares=False):
        """With `shares`, two people get each other's part of what the bank pays."""
        trade = offer.trade
        if shares and trade.rule and len(trade.gives) > 1:
            one, other, *_ = trade.gives
            other_way = {one: other, other: one}
            gets = {other_way.get(s, s): pieces for s, pieces in trade.gets.items()}
            trade = Trade(trade.rule, trade.gives, gets)
        return replace(self.proposal(trade, seat), replaces=offer.id)
