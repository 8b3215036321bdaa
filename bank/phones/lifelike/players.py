"""Survival's lifelike bots, as the engine sees them."""

from collections.abc import Collection, Sequence
from typing import Any

from bank.commands import Hint
from bank.phones.lifelike import answering, memory, proposing, remarks
from bank.phones.lifelike.memory import Memory
from bank.phones.lifelike.mind import Mind
from survival.engine.lifelike import Bot, Lifelike, Played, Surroundings
from survival.engine.log import Command
from survival.engine.wording import Phrase


class Players(Lifelike):
    hints = (Hint("pool"), Hint("rule2"), Hint("mining"))

    def memory(self, played: Played, seat: int) -> Memory:
        return memory.of(played, seat)

    def awaited(self, state: Any) -> Collection[int]:
        return memory.awaited(state)

    def move(self, bot: Bot, around: Surroundings) -> Command | None:
        me = Mind(bot, around)
        return answering.response(me) or proposing.next_step(me)

    def chatter(self, bot: Bot, around: Surroundings) -> Phrase | None:
        return remarks.chatter(Mind(bot, around))

    def forecast(self, bot: Bot, memories: Sequence[Memory], players: int) -> int:
        return remarks.forecast(bot, memories, players)

    def went_well(self, memory: Memory) -> bool:
        return memory.survivors == memory.players

    def remark(self, bot: Bot, memory: Memory) -> Phrase:
        return remarks.remark(bot, memory)
