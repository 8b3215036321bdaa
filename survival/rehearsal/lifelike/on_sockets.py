"""Lifelike bots with a socket each. They go by the very frames that their phones would be sent."""

from collections.abc import Mapping

from survival.engine.game import BotMove
from survival.engine.lifelike import Bot, Lifelike, Surroundings
from survival.engine.log import Millis
from survival.rehearsal.client import Json, Screen

# Nobody is watching, so their time passes this many times as fast.
HASTE = 40


def due_moves(
    game: Lifelike, phones: Mapping[int, Screen], beat: int, elapsed: Millis, seed: int
) -> list[tuple[Json, BotMove]]:
    """Each move with its table's round."""
    tables: dict[int | None, dict[int, Json]] = {}
    for seat, phone in sorted(phones.items()):
        round = phone.view["room"]["round"]
        is_playing = round and round["phase"] == "running" and round["finished"] is None
        if is_playing and phone.view["seat"]["view"]:
            tables.setdefault(round["table"], {})[seat] = phone.view
    return [move for at in tables.values() for move in _at_table(game, at, beat, elapsed, seed)]


def _at_table(
    game: Lifelike, views: Mapping[int, Json], beat: int, elapsed: Millis, seed: int
) -> list[tuple[Json, BotMove]]:
    round = next(iter(views.values()))["room"]["round"]
    own = {seat: view["seat"]["view"] for seat, view in views.items()}
    around = Surroundings(
        round=round["number"],
        beat=beat,
        elapsed=elapsed,
        haste=HASTE,
        seats=list(own),
        lifelike=own.keys(),
        shared=round["view"],
        phone=own.get,
    )
    looking = (bot for seat in own if (bot := Bot(seed, seat)).looks(around.round, beat))
    moves = ((bot.seat, game.move(bot, around)) for bot in looking)
    return [(round, BotMove(seat, command)) for seat, command in moves if command]
