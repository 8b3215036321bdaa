"""A room under load, and the three promises that must hold whatever happens to its servers.

No acknowledged command is lost, none is applied twice, and every screen ends at the server's state.
"""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing, suppress

from bank.benchmarks import WORKLOAD
from bank.pieces import Pieces
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.client import Site
from tests.faults.fixtures import PATIENCE
from tests.faults.phones import OUT_OF_REACH, Miner, Socket

MINERS = 16


def query(server, statement):
    """Straight to the database, so that no server vouches for itself."""
    if url := server.environment.get("DATABASE_URL"):
        import psycopg

        database = psycopg.connect(url)
    else:
        database = sqlite3.connect(server.folder / "survival.sqlite3")
    with closing(database):
        cursor = database.execute(statement)
        rows = cursor.fetchall() if cursor.description else []
        database.commit()
    return rows


def logged(server, kind):
    rows = query(server, "SELECT seq, at, type, command_key, data FROM rooms_event ORDER BY seq")
    return [
        {"seq": seq, "at": at, "key": key, **json.loads(data)}
        for seq, at, type, key, data in rows
        if type == kind
    ]


class Hall:
    def __init__(self, servers, site, code, seats, line):
        self.servers, self.site, self.code, self.playing = servers, site, code, True
        urls, path = [server.url for server in servers], f"/live/{code}/"
        self.lead = Socket(urls, f"{path}?role=facilitator", site.token)
        phones = [line(urls[:: (-1) ** seat["seat"]], path, seat["token"]) for seat in seats]
        # The last phone only watches, which keeps the round open.
        self.miners = [Miner(number, phone) for number, phone in enumerate(phones[:-1], 1)]
        self.screens = [self.lead, *phones]
        self.tasks = [asyncio.create_task(screen.stay_connected()) for screen in self.screens]
        self.mining = []

    @property
    def round(self):
        """As the dashboard shows it."""
        return self.lead.view.get("room", {}).get("round") or {}

    def begin(self):
        self.mining = [asyncio.create_task(m.mine(lambda: self.playing)) for m in self.miners]
        self.tasks += self.mining

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE):
            while not holds():
                for task in self.tasks:
                    if task.done():
                        task.result()
                await asyncio.sleep(0.02)

    async def plays_on(self, miners=None):
        wanted = {miner: len(miner.acknowledged) + 4 for miner in miners or self.miners}
        await self.until(lambda: all(len(m.acknowledged) >= n for m, n in wanted.items()))

    async def command(self, command):
        await self.until(lambda: self.lead.screen)
        reply = await self.lead.screen.perform(command)
        assert reply["ok"], reply

    async def keeps_its_promises(self):
        self.playing = False
        await self.until(lambda: all(task.done() for task in self.mining))
        await asyncio.gather(*self.mining)
        stored = [(e["key"], e["seq"]) for e in logged(self.servers[0], "bank.exchanged")]
        assert sorted(stored) == sorted(
            (f"{miner.seat}:turn-{turn}", seq)
            for miner in self.miners
            for turn, seq in enumerate(miner.acknowledged)
        )
        for screen in self.screens:
            await self.catches_up(screen)
        (dealt, *_) = logged(self.servers[0], "bank.dealt")
        for miner in self.miners:
            hand = Pieces(**dealt["hands"][str(miner.seat)]) + Pieces(3, 3, 3)
            for turn in range(len(miner.acknowledged)):
                move = WORKLOAD.move(miner.seat, turn)
                hand = hand - move.gives[miner.seat] + move.gets[miner.seat]
            assert Pieces(**miner.line.view["seat"]["view"]["hand"]) == hand

    async def catches_up(self, screen):
        """Unasked, it comes to show what a new screen is shown at the end of the stored log."""
        ((last,),) = query(self.servers[0], "SELECT max(seq) FROM rooms_event")
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(*OUT_OF_REACH):
                    site = Site(screen.urls[0], screen.token)
                    screen.urls.append(screen.urls.pop(0))
                    body = await asyncio.to_thread(site.call, screen.path, {"type": "look"})
                    fresh = json.loads(body)
                    same = all(fresh.get(k) == screen.view.get(k) for k in ("room", "seat"))
                    if same and fresh["seq"] == last:
                        return
                await asyncio.sleep(0.05)


@asynccontextmanager
async def busy_hall(*servers, line=Socket, seconds=600):
    """Play is under way when the block begins, and the promises are checked when it ends."""
    site = servers[0].site()
    code = site.new_room()
    seats = [site.new_seat(code, f"Player {number}") for number in range(MINERS + 1)]
    hall = Hall(servers, site, code, seats, line)
    try:
        await hall.command(StartRound("bank", seconds, confirmed=True))
        await hall.until(lambda: hall.round)
        for miner in hall.miners:
            await hall.command(WORKLOAD.equip(miner.seat))
        hall.begin()
        await hall.plays_on()
        yield hall
        await hall.plays_on()
        await hall.keeps_its_promises()
    finally:
        for task in hall.tasks:
            task.cancel()
        await asyncio.gather(*hall.tasks, return_exceptions=True)
