"""What a bot says of a round before, during and after it. None gives the trick away."""

from collections.abc import Sequence

from bank.phones.lifelike.memory import Memory
from bank.phones.lifelike.mind import Mind
from survival.engine.lifelike import Bot
from survival.engine.wording import Phrase

# The share of the group that it expects to survive.
_HOPE = {"eager": 1.0, "leader": 0.95, "quiet": 0.75, "cautious": 0.6, "hoarding": 0.5}

_WHEN_SAFE = {
    "leader": Phrase("Who is not safe yet? Tell us what you have."),
    "eager": Phrase("I have mine! Who is next?"),
    "cautious": Phrase("Are we sure that everyone can survive?"),
    "hoarding": Phrase("I am safe, so I am done."),
}
_LEFT_OUT = (
    Phrase("I asked around, and still ended up without a domino."),
    Phrase("Once people were safe, they stopped looking at me."),
)
_LET_DOWN = (Phrase("I was promised a domino, and it never came."),)
_SAFE_IN_A_LOSS = (
    Phrase("I had my domino, so I thought that my part was done."),
    Phrase("We got stuck, and nobody knew what to do next."),
    Phrase("I never knew what the others were holding."),
    Phrase("We rushed in without a plan."),
)
_REPAID = (
    Phrase("I only went along with it because of the promise."),
    Phrase("The wait for my domino felt very long."),
)
_WON = (
    Phrase("It turned when we started to count for the whole group."),
    Phrase("It helped that somebody took charge."),
    Phrase("I did not believe that all of us could make it."),
)


def chatter(me: Mind) -> Phrase | None:
    if me.owed:
        return Phrase("I have not forgotten my promise.")
    if not me.own.safe and me.own.promises:
        return Phrase("I am still waiting for the domino that I was promised.")
    if not me.own.safe:
        return Phrase("I still need a domino. Does anyone have a chip to spare?")
    return _WHEN_SAFE.get(me.temper)


def forecast(bot: Bot, memories: Sequence[Memory], players: int) -> int:
    hope = _HOPE[bot.temper] + (bot.luck("hope", len(memories)) - 0.5) / 4
    if memories and (last := memories[-1]).players:
        hope = (hope + 3 * last.survivors / last.players) / 4 + 0.1
    return max(0, min(players, round(hope * players)))


def remark(bot: Bot, memory: Memory) -> Phrase:
    choices: Sequence[Phrase]
    if not memory.safe:
        choices = _LET_DOWN if memory.was_promised and not memory.was_repaid else _LEFT_OUT
    elif memory.survivors < memory.players:
        choices = _SAFE_IN_A_LOSS
    else:
        choices = (*_REPAID, *_WON) if memory.was_promised else _WON
    return bot.in_turn(choices)
