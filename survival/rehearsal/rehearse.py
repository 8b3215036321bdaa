"""A whole round, played by bots with one real socket each."""

import asyncio
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from survival.engine.game import BotMove, game_named
from survival.engine.lifelike import BEAT, LIFELIKE, Lifelike
from survival.engine.log import BotKind
from survival.engine.rounds.commands import StartRound
from survival.rehearsal import conductor
from survival.rehearsal.client import Json, Refused, Screen, Site
from survival.rehearsal.lifelike import on_sockets
from survival.rooms.tables.commands import Split

JOINING_AT_ONCE = 8


async def rehearse(
    site: Site,
    code: str,
    start: StartRound,
    players: int,
    kind: BotKind,
    show: Callable[[Json], None],
    tables: int = 1,
) -> Json:
    """The facilitator's view of the room once the round has ended."""
    lead, bots, rng = await site.lead(code), dict[int, Screen](), Random()
    seed = rng.getrandbits(32)
    lead.on_frame = lambda frame, size: show(frame["room"]) if "room" in frame else None

    async def join(number: int, door: asyncio.Semaphore) -> None:
        async with door:
            bot = await site.join(code, f"Bot {number}", kind)
        bots[bot.seat] = bot

    async def look_at(table: int) -> Json:
        await lead.ask("watch", round={**lead.view["room"]["round"], "table": table})
        return dict(lead.view["room"]["round"])

    async def send(round: Mapping[str, Any], move: BotMove) -> None:
        reply = await bots.get(move.seat or 0, lead).perform(move.command, round)
        if reply.get("retry"):
            await asyncio.sleep(0.05)

    async def play_until_quiet(game: Lifelike, beats: int) -> None:
        last_move = seq = 0
        for beat in range(conductor.MOST_BEATS):
            await lead.ask("look")
            round = lead.view["room"]["round"]
            if round["phase"] == "ended" or beat - last_move > beats:
                return
            if (reached := lead.view["seq"]) != seq:
                last_move, seq = beat, reached
            clock, now = round["clock"], lead.view["now"]
            elapsed = clock["spent"] + now - (clock["running_since"] or now)
            moves = on_sockets.due_moves(game, bots, beat, elapsed, seed)
            await asyncio.gather(*(send(round, move) for round, move in moves))
            await asyncio.sleep(BEAT / on_sockets.HASTE / 1000)

    try:
        door = asyncio.Semaphore(JOINING_AT_ONCE if players > 100 else 1)
        await asyncio.gather(*(join(number, door) for number in range(1, players + 1)))
        for command in [Split(tables), start] if tables > 1 else [start]:
            if not (reply := await lead.perform(command))["ok"]:
                raise Refused(reply["reason"]["message"])
        if lifelike := game_named(start.game).lifelike if kind == LIFELIKE else None:
            await play_until_quiet(lifelike, conductor.QUIET_BEATS)
        while True:
            await lead.ask("look")
            room: Json = lead.view["room"]
            if room["round"]["phase"] == "ended":
                return room
            rounds = [room["round"]]
            if standings := room["round"]["standings"]:
                rounds = [
                    await look_at(row["number"])
                    for row in standings["rows"]
                    if row["finished"] is None
                ]
            if lifelike:
                moves = conductor.winding_up(room["roster"], rounds, lead.view["now"], False)
            else:
                moves = conductor.next_moves(
                    room["roster"], rounds, lead.view["now"], False, rng, True
                )
            await asyncio.gather(*(send(round, move) for round, move in moves))
            if lifelike:
                await play_until_quiet(lifelike, conductor.SETTLING_BEATS)
            elif not moves:
                await asyncio.sleep(0.1)
    finally:
        await asyncio.gather(*(screen.close() for screen in (lead, *bots.values())))
