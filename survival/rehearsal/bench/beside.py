"""How one room fares while slow work is done for another, against how it fares alone."""

import asyncio
import secrets
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import count

from survival.rehearsal.bench.browser import Browser
from survival.rehearsal.bench.catalogue import workload
from survival.rehearsal.bench.crowd import Traders, trading
from survival.rehearsal.bench.measures import (
    Benchmark,
    Figure,
    LeftOut,
    Result,
    at_most,
    p95,
    peak_megabytes_of,
)
from survival.rehearsal.client import Site
from survival.rehearsal.private import FACILITATOR, PrivateServer, private_server

UNTHROTTLED = {"SURVIVAL_COMMANDS_PER_SECOND": "100000"}
PLAYERS = 24
TRADES_A_SECOND = 40
JOINS_A_SECOND = 8
ALONE_SECONDS = 3
ALWAYS_ENOUGH_MS = 50
MOST_MEGABYTES = 600

_NEW_PASSWORD = (
    "from django.contrib.auth.models import User; "
    "user = User.objects.get_or_create(username={name!r})[0]; "
    "user.set_password({password!r}); user.save()"
)


class Stage:
    """A server on which one room plays, and people keep joining another."""

    def __init__(self, server: PrivateServer, site: Site, owner: Browser, room: Traders) -> None:
        self.server, self.site, self.owner, self._room = server, site, owner, room

    async def prepare(self, function: Callable[..., object], *arguments: object) -> str:
        """What this returns, called on the server's data in a process of its own."""
        script = f"from {function.__module__} import {function.__name__} as f; "
        script += f"print(f(*{arguments!r}))"
        shell = ("shell", "--no-imports", "--command", script)
        return (await asyncio.to_thread(self.server.run, *shell)).strip()

    async def beside(self, name: str, work: Callable[[], Awaitable[object]]) -> list[Result]:
        alone = await self._waits(lambda: asyncio.sleep(ALONE_SECONDS))
        began = time.perf_counter()
        during = await self._waits(work)
        results: list[Result] = [Figure(name, round(time.perf_counter() - began, 1), "s")]
        for what, usual, now in zip(("acknowledgement", "joining"), alone, during, strict=True):
            most = max(2 * usual, ALWAYS_ENOUGH_MS)
            results.append(at_most(f"Beside {_lower(name)}: {what}", now, most, "ms"))
        memory, peak = f"Beside {_lower(name)}: memory", peak_megabytes_of(self.server.process.pid)
        if peak is None:
            return [*results, LeftOut(memory, "It needs Linux.")]
        return [*results, at_most(memory, peak, MOST_MEGABYTES, "MB")]

    async def _waits(self, work: Callable[[], Awaitable[object]]) -> tuple[float, float]:
        """The p95 of acknowledgements and of joins, for as long as the work takes."""
        code = await asyncio.to_thread(self.site.new_room)
        working = asyncio.ensure_future(work())

        async def join(number: int, due: float) -> float:
            phone = await self.site.join(code, f"Guest {number}")
            wait = 1000 * (time.perf_counter() - due)
            await phone.close()
            return wait

        async def keep_joining() -> list[float]:
            began, joins = time.perf_counter(), []
            for number in count():
                due = began + number / JOINS_A_SECOND
                await asyncio.sleep(due - time.perf_counter())
                joins.append(asyncio.create_task(join(number, due)))
                if working.done():
                    break
            return await asyncio.gather(*joins)

        trades, joins, _ = await asyncio.gather(
            self._room.pace(TRADES_A_SECOND, lambda _: not working.done()), keep_joining(), working
        )
        return p95(trades), p95(joins)


def on_a_stage(measure: Callable[[Stage], Awaitable[list[Result]]]) -> Benchmark:
    """Each has a server of its own, so that the peak of its memory is its own."""

    async def run(server: PrivateServer) -> list[Result]:
        owner, site = await signed_in(server), server.site()
        async with trading(site, PLAYERS, workload()) as room:
            return await measure(Stage(server, site, owner, room))

    def benchmark() -> Iterator[Result]:
        with private_server(UNTHROTTLED) as server:
            yield from asyncio.run(run(server))

    return benchmark


async def signed_in(server: PrivateServer) -> Browser:
    """The facilitator's browser. It gives them a new password, which ends any earlier token."""
    password, browser = secrets.token_hex(), Browser(server.port)
    script = _NEW_PASSWORD.format(name=FACILITATOR, password=password)
    server.run("shell", "--no-imports", "--command", script)
    await browser.sign_in(FACILITATOR, password)
    return browser


async def timed(work: Awaitable[object]) -> float:
    """Milliseconds."""
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


def growth(name: str, small: list[float], large: list[float], most: float) -> Result:
    return at_most(name, statistics.median(large) / statistics.median(small), most, "×")


def _lower(name: str) -> str:
    return name[0].lower() + name[1:]
