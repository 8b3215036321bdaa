"""How fast Survival's screens are in a real browser, while the room around them plays."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from itertools import cycle
from statistics import median
from typing import TYPE_CHECKING

from bank.commands import Accept, Grant, PassOn, Propose
from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, ShowSlide, StartRound
from survival.rehearsal.bench import chromium
from survival.rehearsal.bench.beside import UNTHROTTLED, signed_in
from survival.rehearsal.bench.catalogue import workload
from survival.rehearsal.bench.chromium import LAPTOP, PHONE, Finger
from survival.rehearsal.bench.crowd import Crowd, Traders, do, gathered
from survival.rehearsal.bench.measures import Benchmark, Figure, Result, at_least, at_most, p95
from survival.rehearsal.client import Screen, Site
from survival.rehearsal.private import PrivateServer, private_server
from survival.rooms.seats.commands import AddSeat
from survival.rooms.transport.access import DEVICE_COOKIE

if TYPE_CHECKING:
    from playwright.async_api import Browser

SEATS = (48, 2000)
SOCKETS = 12
TRADES_A_SECOND = 20
SAVED_A_SECOND = 30
PASSES = 8
SECONDS = 4
RED, YELLOW, DOMINO = Pieces(red=1), Pieces(yellow=1), Pieces(domino=1)


@asynccontextmanager
async def _room(site: Site, seats: int) -> AsyncIterator[Crowd]:
    """Most seats have no phone, since their sockets would take the browser's cores."""
    async with gathered(site, SOCKETS) as crowd:
        for number in range(SOCKETS, seats):
            await do(crowd.lead, AddSeat(f"Player {number}"))
        yield crowd


@asynccontextmanager
async def _busy(crowd: Crowd) -> AsyncIterator[None]:
    traders, over = Traders(crowd, workload()), asyncio.Event()
    await traders.begin()
    play = asyncio.create_task(traders.pace(TRADES_A_SECOND, lambda _: not over.is_set()))
    try:
        yield
    finally:
        over.set()
        await play


async def phone(server: PrivateServer, browser: "Browser") -> list[Result]:
    site, results = server.site(), list[Result]()
    for seats in SEATS:
        waits = await _taps(site, browser, seats)
        results += [
            at_most(
                f"A tap to its redraw, slowed sixfold, p95, {seats:,} seats", p95(waits), 100, "ms"
            ),
            Figure(f"The median of those {len(waits)} taps", median(waits), "ms"),
            Figure("The slowest of them", max(waits), "ms"),
        ]
    return results


async def _taps(site: Site, browser: "Browser", seats: int) -> list[float]:
    page = await browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    async with page, _room(site, seats - 2) as crowd:
        code, me = crowd.lead.view["room"]["code"], seats - 1
        token = (await asyncio.to_thread(site.new_seat, code, "Ana"))["token"]
        await page.context.add_cookies([{"name": DEVICE_COOKIE, "value": token, "url": site.url}])
        await page.goto(f"{site.url}/join/{code}/")
        partner = await site.join(code, "Ben")
        async with _busy(crowd):
            # With only red chips, Rule 1 needs a partner for each of the other colours.
            await do(crowd.lead, PassOn(me, partner.seat))
            await do(crowd.lead, Grant(me, Pieces(red=PASSES + 1)))
            await do(crowd.lead, Grant(partner.seat, Pieces(PASSES, PASSES, PASSES + 1)))
            await asyncio.sleep(1)
            finger = await Finger.on(page, slowed=6)
            for _ in range(PASSES):
                await _swap(finger, partner)
                await do(partner, Propose({me: YELLOW, seats: RED}, {me: RED, seats: YELLOW}))
                await finger.tap(".dock .primary")
                await _rule1(finger, partner)
            await partner.close()
            return await finger.milliseconds()


async def _swap(finger: Finger, partner: Screen) -> None:
    await finger.tap(".thumb-bar > button:last-child")
    for digit in str(partner.seat):
        await finger.tap(f".keypad > :nth-child({int(digit) or 10})")
    await finger.tap(".partners .exact")
    await finger.tap(".tray .add:has(.is-red)")
    await finger.tap(".tray ~ .tray .add:has(.is-yellow)")
    await _propose(finger, partner)


async def _rule1(finger: Finger, partner: Screen) -> None:
    await finger.tap("button.rule.primary")
    while await finger.page.evaluate("Boolean(document.querySelector('.partners'))"):
        await finger.tap(".partners li button")
    await _propose(finger, partner)


async def _propose(finger: Finger, partner: Screen) -> None:
    await finger.tap(".sheet .primary")
    view = await partner.until(lambda view: view["seat"]["view"]["offers"])
    await do(partner, Accept(view["seat"]["view"]["offers"][0]["id"]))


async def wall(server: PrivateServer, browser: "Browser") -> list[Result]:
    page = await browser.new_page(viewport=LAPTOP)
    async with _room(site := server.site(), 1000) as crowd:
        lead = crowd.lead
        await do(lead, StartRound("bank", seconds=60, confirmed=True))
        await page.goto(f"{site.url}/tv/{lead.view['room']['links'][0]['token']}/")
        await page.locator(".storm.moving").wait_for()
        await chromium.slow_down(page, 4)
        saving = asyncio.create_task(_save_people(crowd, SAVED_A_SECOND * (SECONDS + 3)))
        await page.locator(".walk").first.wait_for(state="attached")
        live = await chromium.frames_a_second(browser, page, SECONDS)
        await saving
        await do(lead, CallTime())
        await do(lead, ShowSlide(0))
        await page.locator(".film .moving .walk").first.wait_for(state="attached")
        film = await chromium.frames_a_second(browser, page, SECONDS)
    return [
        at_least("Frames on the wall, slowed fourfold, 1,000 people", live, 30, "/s"),
        at_least("Frames of that round's film", film, 30, "/s"),
    ]


async def _save_people(crowd: Crowd, people: int) -> None:
    """The phones buy dominoes and give them away, faster than the wall has people walk in."""

    async def save(giver: Screen, seat: int) -> None:
        await asyncio.sleep((seat - SOCKETS) / SAVED_A_SECOND)
        await do(crowd.lead, Grant(giver.seat, Pieces(1, 1, 1)))
        await do(giver, Propose({giver.seat: Pieces(1, 1, 1)}, {giver.seat: RED, seat: DOMINO}, 1))

    await asyncio.gather(*map(save, cycle(crowd.phones), range(SOCKETS + 1, SOCKETS + 1 + people)))


async def dashboard(server: PrivateServer, browser: "Browser") -> list[Result]:
    cookies, site = (await signed_in(server)).cookies, server.site()
    laptop = await browser.new_context(viewport=LAPTOP)
    await laptop.add_cookies(
        [{"name": "sessionid", "value": cookies["sessionid"], "url": site.url}]
    )

    async def measure(seats: int) -> Result:
        page, updates = await laptop.new_page(), list[object]()
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: updates.append(f)))

        async def watch() -> int:
            updates.clear()
            await asyncio.sleep(SECONDS)
            return len(updates)

        async with page, _room(site, seats) as crowd, _busy(crowd):
            await page.goto(f"{site.url}/rooms/{crowd.lead.view['room']['code']}/")
            await page.locator(".hands").wait_for()
            busy = await chromium.busy_for_each_update(page, watch)
        return Figure(
            f"The dashboard's work for each update, {seats:,} seats", round(busy, 1), "ms"
        )

    return [await measure(seats) for seats in SEATS]


def _in_chromium(
    name: str, measure: Callable[[PrivateServer, "Browser"], Awaitable[list[Result]]]
) -> Benchmark:
    async def run(server: PrivateServer) -> list[Result]:
        async with chromium.launched() as browser:
            return await measure(server, browser)

    def benchmark() -> Iterator[Result]:
        if left_out := chromium.lacking(name):
            yield left_out
            return
        with private_server(UNTHROTTLED) as server:
            yield from asyncio.run(run(server))

    return benchmark


BENCHMARKS = {
    "screens-phone": _in_chromium("A tap to its redraw", phone),
    "screens-wall": _in_chromium("Frames on the wall", wall),
    "screens-dashboard": _in_chromium("The dashboard's work for each update", dashboard),
}
