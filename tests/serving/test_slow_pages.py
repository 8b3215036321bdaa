"""On a real server, slow work that is held up holds up nobody's play."""

import asyncio
import sys
from collections import Counter
from contextlib import contextmanager
from http.client import IncompleteRead
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from bank import commands as bank
from bank.benchmarks import WORKLOAD
from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from survival.rehearsal.bench.beside import signed_in
from survival.rehearsal.bench.browser import Browser
from survival.rehearsal.bench.crowd import do, trading
from survival.rehearsal.private import PrivateServer
from survival.rooms.live import slow_threads
from survival.serving.page_threads import AT_ONCE

FIRST = {"number": 1, "take": 1}


class HeldUp(PrivateServer):
    def _command(self, *arguments):
        return [sys.executable, str(Path(__file__).with_name("held_up.py")), *arguments]

    def let_go(self):
        (self.folder / "go").touch()

    @property
    def work(self):
        notes = self.folder / "work"
        return Counter(notes.read_text().splitlines() if notes.exists() else [])

    async def until(self, note, times=1):
        async with asyncio.timeout(60):
            while self.work[note] < times:
                await asyncio.sleep(0.01)


@contextmanager
def held_up(folder, environment=None):
    server = HeldUp(folder, environment or {})
    server.start()
    try:
        yield server
    finally:
        server.stop()


async def ended_round(site, code, **setup):
    lead = await site.lead(code)
    await do(lead, StartRound("bank", setup=setup, confirmed=True))
    await do(lead, CallTime(), FIRST)
    return lead


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_people_join_and_trade_while_every_slow_thread_is_held_up(
    database, migrated, tmp_path, request
):
    async def story(server):
        owner, site = await signed_in(server), server.site()
        rooms = slow_threads.for_rooms.count
        codes = [site.new_room() for _ in range(rooms + 1)]
        leads = [await ended_round(site, code, real_chips=True, players=8) for code in codes]
        plans = [owner.get("/games/bank/plan.json", players=8) for _ in range(AT_ONCE + 8)]
        answers = asyncio.gather(*plans)
        await server.until("debrief begun", rooms)
        await server.until("plan begun", slow_threads.for_pages.count)

        async with trading(site, 2, WORKLOAD) as traders:
            await traders.move(traders.players[0])
            await Browser(server.port).join(traders.crowd.lead.view["room"]["code"], "Ana")
            await traders.crowd.lead.until(lambda view: view["room"]["seats"] == 4)
        assert server.work == {"debrief begun": rooms, "plan begun": slow_threads.for_pages.count}

        server.let_go()
        assert all(b'"fewest_exchanges"' in answer for answer in await answers)
        for lead in leads:
            await lead.until(lambda view: view.get("debrief"))
            await lead.close()

    on_postgres = database == "PostgreSQL"
    url = request.getfixturevalue("new_database")() if on_postgres else ""
    with held_up(migrated(tmp_path), {"DATABASE_URL": url}) as server:
        asyncio.run(story(server))
    assert "Traceback" not in server.log.read_text()


async def test_work_is_shared_and_stops_when_nobody_wants_it(migrated, tmp_path):
    with held_up(migrated(tmp_path)) as server:
        owner, site = await signed_in(server), server.site()

        # A plan stops when its browser has gone.
        plan = asyncio.ensure_future(owner.get("/games/bank/plan.json", players=8))
        await server.until("plan begun")
        plan.cancel()
        await server.until("plan stopped")

        # A late entry stops the debrief that it has made useless.
        lead = await ended_round(site, site.new_room(), real_chips=True, players=8)
        for entry in (1, 2, 3):
            await server.until("debrief begun", entry)
            await do(lead, bank.Record(1, Pieces(domino=1, red=1)), FIRST)
            await server.until("debrief stopped", entry)
        await server.until("debrief begun", 4)

        # A hall's pages wait for the debrief that their room has begun, and keep no page waiting.
        code, ana = site.new_room(), Browser(server.port)
        await ana.join(code, "Ana")
        hall = await ended_round(site, code)
        await server.until("debrief begun", 5)
        pages = asyncio.gather(*(ana.get(f"/join/{code}/page/") for _ in range(40)))
        await asyncio.sleep(0)
        assert code.encode() in await asyncio.wait_for(owner.get("/rooms/"), 60)
        server.let_go()
        assert all(b"Ana" in page for page in await pages)
        await owner.get(f"/rooms/{code}/review/")
        for screen in (lead, hall):
            await screen.until(lambda view: view.get("debrief"))
            await screen.close()
        assert (server.work["debrief begun"], server.work["debrief finished"]) == (5, 2)
        assert "Traceback" not in server.log.read_text()

        # A download that fails half-way cannot be taken for the whole, and the server carries on.
        cookie = {"Cookie": f"sessionid={owner.cookies['sessionid']}"}
        download = Request(f"{server.url}/rooms/{code}/export.csv", headers=cookie)
        with (
            pytest.raises((IncompleteRead, ConnectionError)),
            urlopen(download, timeout=60) as file,
        ):
            file.read()
        assert (await owner.get(f"/rooms/{code}/export.xlsx")).startswith(b"PK")
        assert "already been started" not in server.log.read_text()
