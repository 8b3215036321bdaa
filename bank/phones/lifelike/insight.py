"""How much a bot has understood. It goes by what it was shown, and takes its time over that."""

from collections.abc import Sequence
from enum import IntEnum

from bank.events import Sight
from bank.phones.lifelike.memory import Memory
from survival.engine.lifelike import Bot
from survival.engine.log import Millis


class Insight(IntEnum):
    # It looks after itself and its neighbours.
    NONE = 0
    # It asks around more widely, hides nothing, and picks colours with care.
    POOLING = 1
    # It suspects that dominoes have to go back, and can be talked into that.
    WONDERING = 2
    TRICK = 3


_TEACHES: dict[Sight, Insight] = {
    "pool": Insight.POOLING,
    "move": Insight.POOLING,
    "dead_end": Insight.POOLING,
    "second_chance": Insight.POOLING,
    "rule2": Insight.WONDERING,
    "mining": Insight.TRICK,
    "sacrifice": Insight.TRICK,
}
_SINKS_IN = {"leader": 4_000, "eager": 6_000, "cautious": 12_000, "quiet": 16_000}
_SINKS_IN_LAST: Millis = 20_000
# The chance that it works the trick out from a nudge, and how long that takes.
_WORKS_IT_OUT = {"leader": 0.55, "cautious": 0.1, "eager": 0.1, "quiet": 0.05, "hoarding": 0.0}
_THINKING: tuple[Millis, Millis] = (20_000, 60_000)
# At a second try it has no nudge, so it is less likely to get there, and begins later.
_UNAIDED = 0.6
_SECOND_THOUGHTS: Millis = 60_000
# In silos, these make it think of the other tables.
_WIDENS: tuple[Sight, ...] = ("crossing", "pool", "mining", "move")


def reached(bot: Bot, memories: Sequence[Memory]) -> Insight:
    """By now, in the last of these rounds."""
    *earlier, now = memories
    found = _in_one_round(bot, now, played_before=bool(earlier))
    for place, then in enumerate(earlier):
        knew = "lesson" in then.slides or _in_one_round(bot, then, place > 0) is Insight.TRICK
        if knew:
            found = max(found, Insight.TRICK if then.rulebook == now.rulebook else Insight.POOLING)
    return found


def thinks_of_crossing(bot: Bot, memories: Sequence[Memory]) -> bool:
    *earlier, now = memories
    before = any("crossing" in then.sights or "silos" in then.slides for then in earlier)
    return before or any(_has_sunk_in(bot, now, sight) for sight in _WIDENS)


def _in_one_round(bot: Bot, memory: Memory, played_before: bool) -> Insight:
    taught = (level for sight, level in _TEACHES.items() if _has_sunk_in(bot, memory, sight))
    found = max(taught, default=Insight.NONE) if memory.sights else Insight.NONE
    if played_before:
        found = max(found, Insight.POOLING)
        if _works_it_out(bot, memory, _SECOND_THOUGHTS, _UNAIDED):
            return Insight.TRICK
    if "rule2" in memory.sights and _works_it_out(bot, memory, memory.sights["rule2"], 1):
        return Insight.TRICK
    return found


def _has_sunk_in(bot: Bot, memory: Memory, sight: Sight) -> bool:
    delay = _SINKS_IN.get(bot.temper, _SINKS_IN_LAST)
    return sight in memory.sights and memory.lasted >= memory.sights[sight] + delay


def _works_it_out(bot: Bot, memory: Memory, since: Millis, ease: float) -> bool:
    least, most = _THINKING
    takes = least + (most - least) * bot.luck("thinks", memory.round)
    is_able = bot.luck("sees it", memory.round, ease) < _WORKS_IT_OUT[bot.temper] * ease
    return is_able and memory.lasted >= since + takes
