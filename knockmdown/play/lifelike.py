"""Lifelike bots for Knock 'm Down. They place by the odds as they believe them, and never roll."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct

from knockmdown.commands import Allocate
from knockmdown.limits import Board
from knockmdown.play.screens import PublicView, SeatView
from knockmdown.play.state import Race
from knockmdown.solver import optimum
from survival.engine.lifelike import Bot, Lifelike, Played, Surroundings, as_struct
from survival.engine.log import Command
from survival.engine.wording import Phrase

# The least time that it takes to place, in seconds. It may take up to twice as long.
_PONDERS = {"eager": 6, "hoarding": 10, "leader": 12, "quiet": 16, "cautious": 20}
# How far it crowds the bins that it thinks likeliest. With 1 its board follows the odds.
_CROWDING = {"hoarding": 6.0, "eager": 2.5, "leader": 1.4, "quiet": 1.0, "cautious": 0.4}
# How many tokens in twelve it then moves on a whim.
_WHIMS = {"eager": 3, "quiet": 3, "cautious": 2, "hoarding": 1, "leader": 1}
_HOPE = {"eager": 14, "hoarding": 18, "quiet": 22, "leader": 26, "cautious": 32}

_CLEARED_FIRST = (Phrase("I would like to call it skill, but the rolls were kind to me."),)
_BEHIND = (
    Phrase("I waited for ages for my last token."),
    Phrase("My board looked sensible until the rolls began."),
    Phrase("I cannot tell whether I chose badly or was just unlucky."),
)


class Memory(Struct, frozen=True):
    round: int
    # The bins' labels and the number of tokens, by which it knows the same game again.
    game: tuple[tuple[str, ...], int]
    hits: Sequence[int]
    winning_roll: int | None
    won: bool
    # The odds, if the best board for them has been on the wall.
    explained: tuple[float, ...] | None


class Players(Lifelike):
    at_work = (
        Phrase("We praise whoever had a good quarter, and never ask how much was luck."),
        Phrase("We dropped a sound plan after one bad month."),
        Phrase("A pitch that we lose is always called a mistake."),
        Phrase("Hiring. One bad choice, and we change the whole process."),
    )

    def memory(self, played: Played, seat: int) -> Memory:
        race: Race = played.state
        explained = "optimum" in played.slides and not played.held
        return Memory(
            played.number,
            (tuple(race.dice.labels), race.settings.tokens),
            race.hits,
            min((finish.roll for finish in race.cleared.values()), default=None),
            seat in race.cleared and race.cleared[seat].place == 1,
            tuple(race.dice.weights) if explained else None,
        )

    def awaited(self, state: Race) -> Collection[int]:
        return state.players - state.boards.keys() if state.placing else ()

    def move(self, bot: Bot, around: Surroundings) -> Command | None:
        shared, own = (
            as_struct(around.shared, PublicView),
            as_struct(around.phone(bot.seat), SeatView),
        )
        ready_at = 1000 * _PONDERS[bot.temper] * (1 + bot.luck("ponders", around.round))
        if not shared.placing or own.board is not None or around.since(0) < ready_at:
            return None
        game = tuple(shared.dice.labels), shared.tokens
        earlier = [m for m in around.memories(bot.seat) if m.game == game and any(m.hits)]
        return Allocate(_board(bot, shared, earlier, bot.dice("board", around.round)))

    def forecast(self, bot: Bot, memories: Sequence[Memory], players: int) -> int:
        seen = next((m.winning_roll for m in reversed(memories) if m.winning_roll), None)
        return round((seen or _HOPE[bot.temper]) * (0.8 + 0.4 * bot.luck("hope", len(memories))))

    def went_well(self, memory: Memory) -> bool:
        return memory.won or memory.explained is not None

    def remark(self, bot: Bot, memory: Memory) -> Phrase:
        choices = _CLEARED_FIRST if memory.won else _BEHIND
        return bot.in_turn(choices)


def _board(bot: Bot, shared: PublicView, earlier: Sequence[Memory], dice: Random) -> Board:
    odds, tokens = _believed_odds(shared, earlier, dice), shared.tokens
    bins = range(len(odds))
    if shown := next((memory.explained for memory in earlier if memory.explained), None):
        placed = [bin for bin, pile in enumerate(optimum(tokens, shown)) for _ in range(pile)]
    else:
        # Each round that it has watched takes it halfway from its habit to a sounder one.
        sound = _CROWDING["leader"]
        crowding = sound + (_CROWDING[bot.temper] - sound) / 2 ** len(earlier)
        placed = _shared_out(tokens, [(chance / max(odds)) ** crowding for chance in odds], dice)
    dice.shuffle(placed)
    whims = dice.randint(0, -(-_WHIMS[bot.temper] * tokens // 12))
    piles = Counter(dice.choices(bins, odds, k=whims) + placed[whims:])
    return tuple(piles[bin] for bin in bins)


def _believed_odds(shared: PublicView, earlier: Sequence[Memory], dice: Random) -> Sequence[float]:
    """Without the odds it has a hunch about dice, none about a spinner, and the rolls it saw."""
    if shared.dice.chances:
        return shared.dice.chances
    count = len(shared.dice.labels)
    humped = shared.dice.kind == "total" and shared.dice.count > 1
    hunch = [2 + min(bin, count - 1 - bin) if humped else 3 for bin in range(count)]
    seen = [sum(memory.hits[bin] for memory in earlier) for bin in range(count)]
    return [guess * dice.uniform(0.8, 1.2) + hits for guess, hits in zip(hunch, seen, strict=True)]


def _shared_out(tokens: int, weights: Sequence[float], dice: Random) -> list[int]:
    """Each bin gets its share, rounded up or down by chance."""
    step, placed = sum(weights) / tokens, list[int]()
    mark, reached = dice.random() * step, 0.0
    for bin, weight in enumerate(weights):
        reached += weight
        while mark < reached and len(placed) < tokens:
            placed.append(bin)
            mark += step
    return placed + [weights.index(max(weights))] * (tokens - len(placed))
