"""Lifelike bots in a round. Each is handed what reaches a player, and nothing else."""

from collections.abc import Collection
from functools import cache, partial
from random import Random

from survival.engine import slow_work
from survival.engine.game import BotMove
from survival.engine.lifelike import BEAT, LIFELIKE, Bot, Lifelike, Surroundings
from survival.engine.log import Millis, Role
from survival.engine.room_round import RoomRound
from survival.engine.state import RoomState
from survival.rehearsal.lifelike import remembering

# A crowd takes turns, so that neither its thinking nor its commit keeps another room waiting.
MOST_LOOKING = 96
MOST_MOVES = 32


def due_moves(room: RoomState, now: Millis, seed: int) -> list[tuple[int | None, BotMove]]:
    """Each with its table, in a round at tables."""
    round = room.open_round
    if round is None or (game := round.game.lifelike) is None:
        return []
    bots = lifelike_seats(room, round)
    beat = round.clock.elapsed(now) // BEAT
    around = cache(partial(surroundings, room, round, bots, now))
    moves: list[tuple[int | None, BotMove]] = []
    for seat in _in_turn(round, game, bots, Random(f"{seed} {round.number} {beat}")):
        bot, table = Bot(seed, seat), round.seating[seat]
        if bot.looks(round.number, beat):
            slow_work.checkpoint()
            if command := game.move(bot, around(table)):
                moves.append((table if round.is_split else None, BotMove(seat, command)))
        if len(moves) == MOST_MOVES:
            break
    return moves


def lifelike_seats(room: RoomState, round: RoomRound) -> set[int]:
    return {n for n in round.players if room.seats[n].bot == LIFELIKE and room.seats[n].hosted}


def _in_turn(round: RoomRound, game: Lifelike, bots: set[int], dice: Random) -> list[int]:
    playing = sorted(seat for seat in bots if not round.tables[round.seating[seat]].finish)
    dice.shuffle(playing)
    if len(playing) > MOST_LOOKING:
        awaited = {seat for n in round.open_tables for seat in game.awaited(round.tables[n].state)}
        first = [seat for seat in playing if seat in awaited][: 2 * MOST_LOOKING // 3]
        playing = list(dict.fromkeys([*first, *playing]))
    return playing[:MOST_LOOKING]


def surroundings(
    room: RoomState, round: RoomRound, bots: Collection[int], now: Millis, number: int
) -> Surroundings:
    table, elapsed = round.tables[number], round.clock.elapsed(now)
    return Surroundings(
        round=round.number,
        beat=elapsed // BEAT,
        elapsed=elapsed,
        seats=sorted(table.players),
        lifelike=bots,
        silos=table.silos,
        shared=round.game.room_view(table.state, Role.PLAYER),
        phone=cache(partial(round.game.seat_view, table.state)),
        memories=lambda seat: remembering.memories(room, round.started.game, seat, now),
    )
