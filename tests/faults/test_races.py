"""Two machines on one database, each with some of a room's phones, wanting the same thing."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import pairwise

import pytest

from bank.benchmarks import WORKLOAD
from bank.commands import Grant, Propose
from bank.pieces import Pieces
from knockmdown.commands import Allocate, ClosePlacing, RollEvery, RollToTheEnd
from survival.engine.rounds.commands import Pause, Resume, StartRound
from survival.rehearsal.bench import services
from survival.rehearsal.bench.crowd import do
from survival.rehearsal.client import Site
from survival.rehearsal.private import PrivateServer
from survival.rooms.seats.commands import AddBots
from tests.faults.fixtures import empty_database
from tests.faults.hall import logged, query
from tests.programs import require

RED = Pieces(red=1)


def start_together(servers):
    with ThreadPoolExecutor() as pool:
        list(pool.map(PrivateServer.start, servers))


@pytest.fixture(scope="module")
def cluster(postgres, tmp_path_factory):
    """They start at the same moment on an empty database, so they race to migrate it too."""
    with services.redis(require("redis-server", "redis-server")) as redis:
        shared = {
            "DATABASE_URL": empty_database(postgres),
            "REDIS_URL": redis.url,
            "SURVIVAL_COMMANDS_PER_SECOND": "1000",
        }
        servers = [PrivateServer(tmp_path_factory.mktemp("machine"), shared) for _ in range(2)]
        try:
            start_together(servers)
            yield servers, servers[0].site().token
        finally:
            for server in servers:
                server.stop()
    assert not [server for server in servers if "Traceback" in server.log.read_text()]


@pytest.fixture
def machines(cluster):
    servers, _ = cluster
    query(servers[0], "TRUNCATE rooms_room CASCADE")
    return servers


@pytest.fixture
def sites(cluster, machines):
    return [Site(server.url, cluster[1]) for server in machines]


@asynccontextmanager
async def split_room(sites, players, start):
    """A dashboard on each machine, and the phones on the two by turns."""
    code = sites[0].new_room()
    phones = [await sites[n % 2].join(code, f"Player {n}") for n in range(players)]
    leads = [await site.lead(code) for site in sites]
    await do(leads[0], start)
    for screen in (*leads, *phones):
        await screen.until(lambda view: view["room"]["round"])
    yield leads, phones
    for screen in (*leads, *phones):
        await screen.close()


def game(view):
    return view["room"]["round"]["view"]


async def test_one_chip_spent_on_two_machines_at_once_goes_to_one_person(machines, sites):
    deal = {"deal": {"level": "custom", "chips": [0, 4, 2]}}
    async with split_room(sites, 3, StartRound("bank", None, deal, True)) as (leads, phones):
        second_tab = await sites[1].open(
            phones[0].url.partition(sites[0].url[4:])[2], phones[0].token
        )
        for _ in range(25):
            await do(leads[0], Grant(1, RED))
            replies = await asyncio.gather(
                phones[0].perform(Propose({1: RED}, {2: RED})),
                second_tab.perform(Propose({1: RED}, {3: RED})),
            )
            assert sorted(reply["ok"] for reply in replies) == [False, True]
        for lead in leads:
            await lead.until(
                lambda v: sum(r["hand"].get("red", 0) for r in game(v)["hands"][1:]) == 25
            )
        await second_tab.close()
    assert len(logged(machines[0], "bank.exchanged")) == 25


async def test_one_command_sent_to_both_machines_at_once_is_applied_once(machines, sites):
    async with split_room(sites, 4, WORKLOAD.start) as (leads, _):
        for n in range(25):
            grant = [lead.ask("bank.grant", Grant(1, RED), id=f"grant-{n}") for lead in leads]
            first, second = await asyncio.gather(*grant)
            assert first["ok"]
            assert first == second
    assert len([e for e in logged(machines[0], "bank.dealt") if e["why"] == "grant"]) == 25


async def test_the_queue_at_the_bank_is_served_once_and_on_the_beat(machines, sites):
    start = StartRound("bank", None, {"queue_seconds": 1}, True)
    async with split_room(sites, 4, start) as (leads, phones):
        for phone in phones[:3]:
            await do(leads[0], WORKLOAD.equip(phone.seat))
        await do(phones[0], WORKLOAD.move(1, 0))
        await asyncio.gather(*(do(p, WORKLOAD.move(p.seat, 0)) for p in phones[1:3]))
        for screen in (*leads, *phones):
            await screen.until(lambda view: game(view)["safe"] == 3)
    served = logged(machines[0], "bank.exchanged")
    assert [exchange["offer"] for exchange in served] == [1, 2, 3]
    assert all(later["at"] - earlier["at"] >= 1000 for earlier, later in pairwise(served))


async def test_each_automatic_roll_is_made_by_one_machine_and_seen_on_both(machines, sites):
    start = StartRound("knockmdown", None, {"tokens": 6})
    async with split_room(sites, 4, start) as (leads, phones):
        for phone in phones:
            await do(phone, Allocate((6, *[0] * 10)))
        await do(leads[0], ClosePlacing())
        await do(leads[1], RollEvery(0.5))
        await leads[0].until(lambda view: game(view)["rolls"] >= 3)
        await do(leads[0], RollToTheEnd())
        for screen in (*leads, *phones):
            await screen.until(lambda view: view.get("debrief"))
            assert game(screen.view)["rolls"] == len(logged(machines[0], "knockmdown.rolled"))
    rolls = logged(machines[0], "knockmdown.rolled")
    (paced, _), (ended,) = (logged(machines[0], k) for k in ("knockmdown.paced", "round.ended"))
    assert [roll["at"] - paced["at"] for roll in rolls[:3]] == [500, 1000, 1500]
    sixth_two = [number for number, roll in enumerate(rolls, 1) if roll["bin"] == 0][5]
    assert set(ended["results"]["rolls"].values()) == {sixth_two} == {len(rolls)}


async def test_a_deadline_ends_the_round_once_and_no_trade_slips_past_it(machines, sites):
    async def trade_until_refused(phone):
        turn = 0
        while (reply := await phone.perform(WORKLOAD.move(phone.seat, turn)))["ok"]:
            turn += 1
            await asyncio.sleep(0.002)
        assert reply["reason"]["message"] == "The round is over."
        return turn

    async with split_room(sites, 7, StartRound("bank", 30, {}, True)) as (leads, phones):
        for phone in phones[:-1]:
            await do(leads[0], WORKLOAD.equip(phone.seat))
        pause = (await do(leads[0], Pause()))["seq"]
        # Date the start so that one second is left, and have both machines read the log afresh.
        for server in machines:
            server.stop()
        (started,), (paused,) = (logged(machines[0], f"round.{k}") for k in ("started", "paused"))
        earlier = 29_000 - (paused["at"] - started["at"])
        query(machines[0], f"UPDATE rooms_event SET at = at - {earlier} WHERE seq < {pause}")
        start_together(machines)
        await asyncio.gather(*(screen.connect() for screen in (*leads, *phones)))

        await do(leads[0], Resume())
        traded = await asyncio.gather(*map(trade_until_refused, phones[:-1]))
        for screen in (*leads, *phones):
            await screen.until(lambda view: view["room"]["round"]["phase"] == "ended")
    (resumed,), (ended,) = (logged(machines[0], f"round.{k}") for k in ("resumed", "ended"))
    exchanges = logged(machines[0], "bank.exchanged")
    assert (ended["reason"], ended["at"]) == ("deadline", resumed["at"] + 1000)
    assert len(exchanges) == sum(traded)
    assert all(exchange["at"] <= ended["at"] for exchange in exchanges)


async def test_exactly_one_machine_conducts_the_bots_and_the_other_takes_over(machines, sites):
    def conductors():
        line = f"Conducting the bots of room {room}\n"
        return [n for n, server in enumerate(machines) if line in server.log.read_text()]

    code = sites[0].new_room()
    ((room,),) = query(machines[0], "SELECT id FROM rooms_room")
    leads = [await site.lead(code) for site in sites]
    await do(leads[0], AddBots(24))
    await do(leads[0], StartRound("bank"))
    await leads[1].until(lambda view: view["room"]["round"] and game(view)["exchanges"])
    (conductor,) = conductors()

    machines[conductor].kill()
    before = len(logged(machines[0], "bank.exchanged"))
    await leads[1 - conductor].until(lambda view: game(view)["exchanges"] > before)
    assert conductors() == [0, 1]
    machines[conductor].start()
    for lead in leads:
        await lead.close()
