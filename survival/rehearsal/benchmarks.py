"""The engine under load: a real server, real sockets, real exchanges and durable commits."""

import asyncio
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from survival.rehearsal.bench import arriving, chromium, echo, neighbours, services
from survival.rehearsal.bench.beside import UNTHROTTLED, on_a_stage
from survival.rehearsal.bench.catalogue import workload
from survival.rehearsal.bench.crowd import Crowd, Traders, do, trading
from survival.rehearsal.bench.measures import Figure, LeftOut, Result, at_least, at_most, p95
from survival.rehearsal.client import Json, Site
from survival.rehearsal.private import PrivateServer, private_server
from survival.workshops.chat.moderating import AllowChat

SECONDS = 5
RATE = 100


def one_room() -> Iterator[Result]:
    with private_server(UNTHROTTLED) as server:
        floor, ratio = asyncio.run(_against_the_echo(server.site()))
    yield Figure("Bare Daphne echo, 48 sockets", round(floor), "/s")
    yield at_least("Committed exchanges against the echo", ratio, 1 / 3, "×")
    sent = {}
    for players, share, latency in ((48, 5, 15), (1000, 10, 50)):
        with private_server(UNTHROTTLED) as server:
            rate, wait, sent[players] = asyncio.run(_busy_room(server.site(), players))
        yield at_least(f"Committed exchanges, {players:,} sockets", rate, floor / share, "/s")
        yield at_most(f"Acknowledgement at 100/s, p95, {players:,} sockets", wait, latency, "ms")
    growth = sent[1000] / sent[48]
    yield at_most("Bytes to one phone per event, 1,000 seats against 48", growth, 1.5, "×")


def full_hall() -> Iterator[Result]:
    with private_server(UNTHROTTLED) as server:
        yield from asyncio.run(_full_hall(server))


def many_rooms() -> Iterator[Result]:
    async def waits(site: Site) -> list[float]:
        async with AsyncExitStack() as stack:
            rooms = [
                await stack.enter_async_context(trading(site, 48, workload())) for _ in range(20)
            ]
            paced = await asyncio.gather(*(room.pace(5, lambda t: t < SECONDS) for room in rooms))
        return [wait for room in paced for wait in room]

    with private_server() as server:
        wait = p95(asyncio.run(waits(server.site())))
    yield at_most("Acknowledgement in 20 rooms of 48 at 5/s each, p95", wait, 50, "ms")


def many_tables() -> Iterator[Result]:
    async def waits(site: Site) -> tuple[list[float], ...]:
        async with trading(site, 1000, workload(), tables=125) as traders:
            quiet = await traders.pace(RATE, lambda elapsed: elapsed < SECONDS)
            await do(traders.crowd.lead, AllowChat())
            for phone in traders.crowd.phones:
                await phone.until(lambda view: view["room"]["chat"])
            paced = partial(traders.pace, RATE, lambda elapsed: elapsed < 2 * SECONDS)
            return quiet, *await asyncio.gather(paced(), paced(chatting=True))

    with private_server() as server:
        quiet, trades, messages = map(p95, asyncio.run(waits(server.site())))
    yield at_most("Acknowledgement at 100/s, p95, 1,000 phones at 125 tables", quiet, 25, "ms")
    yield at_most("The same tables with 100 messages a second too: trades, p95", trades, 25, "ms")
    yield at_most("The same tables with 100 messages a second too: chat, p95", messages, 25, "ms")


def joining() -> Iterator[Result]:
    name = "From Join to a new phone's screen on bad Wi-Fi, in round trips"
    with private_server() as server:
        site = server.site()
        if left_out := chromium.lacking(name):
            yield left_out
        else:
            phones = arriving.round_trips_to_the_screen(server.port, site.new_room(), 3)
            yield at_most(name, statistics.median(asyncio.run(phones)), 6, "")
        rate = asyncio.run(_seating(site, server.port, 1000))
    yield at_least("People seated a second", rate, 300, "/s")


def largest_room() -> Iterator[Result]:
    async def measure(server: PrivateServer) -> tuple[float, float, float]:
        site = server.site()
        async with trading(site, 47, workload()) as traders:
            small = await _dashboard_bytes(traders)
        async with trading(site, 1999, workload()) as traders:
            large = await _dashboard_bytes(traders)
            waits = await traders.pace(200, lambda elapsed: elapsed < 2 * SECONDS)
            return large / small, p95(waits), _megabytes(server.process.pid)

    with private_server(UNTHROTTLED) as server:
        growth, wait, memory = asyncio.run(measure(server))
    yield at_most("Bytes to the dashboard per trade, 2,000 seats against 48", growth, 3, "×")
    yield at_most("Acknowledgement at 200/s, p95, 2,000 phones", wait, 25, "ms")
    yield at_most("Memory with 2,000 phones", memory, 300, "MB")


def two_workers() -> Iterator[Result]:
    name = "Two workers on PostgreSQL and Redis"
    initdb, redis_server = services.find("initdb"), services.find("redis-server")
    if sys.platform == "win32" or not (initdb and redis_server and find_spec("psycopg")):
        yield LeftOut(name, "It needs Linux or macOS, both programs and the postgres extra.")
        return
    with services.postgres(initdb) as postgres, services.redis(redis_server) as redis:
        shared = {**UNTHROTTLED, "DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with private_server(shared, ["--workers", "2"]) as server:
            site = server.site()
            for players in (48, 1000):
                rate, wait, _ = asyncio.run(_busy_room(site, players))
                yield Figure(f"{name}: exchanges, {players:,} sockets", round(rate), "/s")
                yield Figure(f"{name}: p95 at 100/s, {players:,} sockets", round(wait, 2), "ms")


async def _against_the_echo(site: Site) -> tuple[float, float]:
    """Its rate, and a room's share of that. By turns, since a machine's speed does not last."""
    async with echo.echoing(48) as saturate, trading(site, 48, workload()) as traders:
        turns = [(await saturate(1), await traders.saturate(1)) for _ in range(SECONDS)]
    floor, rate = map(statistics.fmean, zip(*turns, strict=True))
    return floor, rate / floor


async def _busy_room(site: Site, players: int) -> tuple[float, float, float]:
    """Exchanges a second, the p95 wait at a steady rate, and a bystander's bytes for each event."""
    async with trading(site, players, workload()) as traders:
        rate, sizes = await traders.saturate(SECONDS), list[int]()
        traders.bystander.on_frame = lambda frame, size: sizes.append(size)
        waits = await traders.pace(RATE, lambda elapsed: elapsed < SECONDS)
        return rate, p95(waits), sum(sizes) / len(waits)


async def _seating(site: Site, port: int, people: int) -> float:
    code = await asyncio.to_thread(site.new_room)
    lead = await site.lead(code, lean=True)
    rate = await arriving.seat_by_form(port, code, people)
    await lead.until(lambda view: view["room"]["seats"] == people)
    await lead.close()
    return rate


async def _dashboard_bytes(traders: Traders) -> float:
    """The mean for trades that are each shown before the next is made."""
    lead, sizes = traders.crowd.lead, list[int]()
    await lead.ask("look")
    lead.on_frame = lambda frame, size: sizes.append(size)
    for phone in (movers := [phone for phone in traders.players[:3] for _ in range(4)]):
        seq = (await traders.move(phone))["seq"]
        await lead.until(partial(_has_reached, seq))
    lead.on_frame = lambda frame, size: None
    return sum(sizes) / len(movers)


def _has_reached(seq: int, view: Json) -> bool:
    return bool(view["seq"] >= seq)


async def _full_hall(server: PrivateServer) -> list[Result]:
    async with trading(server.site(), 1000, workload()) as traders:
        reach = p95(await _announce_during_play(traders, times=20))
        # After a restart the room's log has to be folded too, while every phone is knocking.
        await asyncio.to_thread(server.stop)
        server.start()
        seconds, memory = [], []
        for _ in range(11):
            seconds.append(await _reconnect(traders.crowd))
            await asyncio.sleep(1)
            memory.append(_megabytes(server.process.pid))
    return [
        at_most("A summary reaching all of 1,000 phones, p95", reach, 500, "ms"),
        at_most("1,000 phones reconnecting at once, none refused", max(seconds), 6, "s"),
        at_most("Memory with 1,000 sockets", max(memory), 200, "MB"),
        at_most("Memory after ten rounds against after five", memory[10] / memory[5], 1.05, "×"),
    ]


async def _announce_during_play(traders: Traders, times: int) -> list[float]:
    reached: list[float] = []
    play = asyncio.create_task(traders.pace(RATE, lambda elapsed: len(reached) < times))
    for turn in range(times):
        reached.append(await traders.crowd.reach(traders.workload.announcement(turn)))
    await play
    return reached


async def _reconnect(crowd: Crowd) -> float:
    """Seconds until every phone has its view again. One that is turned away raises."""
    await asyncio.gather(*(phone.close() for phone in crowd.phones))
    began = time.perf_counter()
    await asyncio.gather(*(phone.connect() for phone in crowd.phones))
    return time.perf_counter() - began


def _megabytes(pid: int) -> float:
    if (status := Path(f"/proc/{pid}/status")).exists():
        return int(status.read_text().partition("VmRSS:")[2].split()[0]) / 1024
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


BENCHMARKS = {
    "room": one_room,
    "hall": full_hall,
    "rooms": many_rooms,
    "tables": many_tables,
    "joining": joining,
    "largest": largest_room,
    "workers": two_workers,
    "beside-deleting": on_a_stage(neighbours.deleting),
    "beside-logos": on_a_stage(neighbours.logos),
    "beside-answers": on_a_stage(neighbours.answers),
    "beside-rounds": on_a_stage(neighbours.rounds),
}
