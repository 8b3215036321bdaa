"""Workers on PostgreSQL and Redis, with each part failing in turn."""

import asyncio
import os
import signal

from survival.engine.rounds import commands
from survival.rehearsal.client import Site
from survival.rooms.links.commands import CreateLink
from survival.rooms.store.ledger import OUTAGE
from tests.faults.fixtures import PATIENCE, status_of, workers_of
from tests.faults.hall import busy_hall, logged, query


async def test_when_one_worker_in_two_is_killed_it_is_replaced_and_play_goes_on(launch, shared):
    server = launch(shared, "--workers", "2")
    victim, other = workers_of(server, 2)
    # With the other one held still, the phones have to land on the worker that will die.
    os.kill(other, signal.SIGSTOP)
    async with busy_hall(server) as hall:
        os.kill(other, signal.SIGCONT)
        os.kill(victim, signal.SIGKILL)
        await hall.until(lambda: all(screen.connections > 1 for screen in hall.screens))
        await hall.plays_on()
        assert len(await asyncio.to_thread(workers_of, server, 3)) == 3
    assert f"Worker {victim} ended" in server.log.read_text()
    assert not logged(server, "round.paused")


async def test_play_goes_on_while_redis_is_away_and_after_it_is_back(launch, shared, redis):
    servers = launch(shared), launch(shared)

    def all_say(status):
        return all(f'"{status}"' in status_of(f"{s.url}/health/")[1] for s in servers)

    async with busy_hall(*servers) as hall:
        redis.stop(signal.SIGKILL)
        await hall.plays_on()
        await hall.until(lambda: all_say("degraded"))
        await hall.plays_on()
        redis.start()
        await hall.until(lambda: all_say("ok"))
    assert all(screen.connections == 1 for screen in hall.screens)


async def test_after_postgresql_crashes_play_resumes_unaided_with_its_time(
    launch, shared, postgres
):
    servers = launch(shared), launch(shared)
    async with busy_hall(*servers) as hall:
        postgres.stop(signal.SIGQUIT)
        try:
            health, page, *_ = await asyncio.gather(
                asyncio.to_thread(status_of, f"{servers[0].url}/health/"),
                asyncio.to_thread(status_of, f"{servers[0].url}/join/{hall.code}/"),
                hall.until(lambda: all(m.refusals["Not saved. Try again."] for m in hall.miners)),
                asyncio.sleep(OUTAGE / 1000),
            )
        finally:
            await asyncio.to_thread(postgres.start)
    assert (health[0], page) == (503, (503, "Reconnecting…"))
    (paused,), (resumed,) = logged(servers[0], "round.paused"), logged(servers[0], "round.resumed")
    assert paused["outage"]
    assert resumed["at"] - paused["at"] >= OUTAGE


async def test_a_worker_that_freezes_in_mid_commit_loses_its_hold_on_the_room(launch, shared):
    frozen, awake = launch(shared), launch(shared)
    holding = "SELECT 1 FROM pg_stat_activity WHERE state ~ '^idle in' AND backend_xid IS NOT NULL"
    async with busy_hall(frozen, awake) as hall:
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    frozen.process.send_signal(signal.SIGSTOP)
                    await asyncio.sleep(0.02)
                    if all(query(awake, holding) for _ in range(3)):
                        break
                    frozen.process.send_signal(signal.SIGCONT)
                    await asyncio.sleep(0.02)
            await hall.plays_on([m for m in hall.miners if awake.url[4:] in m.line.screen.url])
        finally:
            frozen.process.send_signal(signal.SIGCONT)


async def test_a_dashboard_knows_of_bankers_who_poll_another_worker(launch, shared):
    servers = launch(shared), launch(shared)
    here = servers[0].site()
    there = Site(servers[1].url, here.token)
    lead = await here.lead(here.new_room())
    await lead.perform(CreateLink("banker"))
    await lead.perform(commands.StartRound("bank", None, {"real_chips": True, "players": 8}))
    await lead.ask("look")
    token = next(k["token"] for k in lead.view["room"]["links"] if k["kind"] == "banker")
    for data in ({"screen": "a"}, {"screen": "a"}, {"screen": "b", "done": True}):
        there.call(f"/live/{token}/?role=banker", {"type": "ping", "data": data})
    for bankers in ({"online": 2, "offline": 0}, {"online": 0, "offline": 1}):
        await lead.until(lambda view, wanted=bankers: view["room"]["bankers"] == wanted)
    await lead.close()
