"""A laptop at the front of the room: one process on SQLite."""

import asyncio
import os
import resource
import signal

import pytest

from survival.engine.clock import wall_time
from survival.engine.rounds.commands import Resume, StartRound
from survival.rehearsal.client import Refused
from survival.rooms.seats.commands import AddBots
from survival.rooms.store.ledger import OUTAGE
from tests.faults.clock import MovableClock
from tests.faults.hall import busy_hall, logged, query
from tests.faults.phones import Polling


def assert_the_outage_took_no_play_time(hall, ended_before):
    (started,) = logged(hall.servers[0], "round.started")
    last_trade = logged(hall.servers[0], "bank.exchanged")[-1]
    assert hall.round["outage"]
    assert last_trade["at"] <= started["at"] + hall.round["clock"]["spent"] <= ended_before


async def test_a_killed_server_comes_back_with_every_trade_and_the_time_that_was_left(launch):
    server = launch()
    async with busy_hall(server) as hall:
        server.kill()
        killed_at = wall_time()
        await asyncio.to_thread(server.start)
        await hall.until(lambda: hall.round.get("phase") == "paused")
        assert_the_outage_took_no_play_time(hall, killed_at)
        await hall.command(Resume())


async def test_phones_on_http_play_through_a_killed_server_too(launch):
    server = launch()
    async with busy_hall(server, line=Polling) as hall:
        assert all(row["connected"] for row in hall.lead.view["room"]["roster"])
        server.kill()
        await asyncio.to_thread(server.start)
        await hall.until(lambda: hall.round.get("phase") == "paused")
        await hall.command(Resume())


async def test_a_laptop_that_sleeps_wakes_to_a_paused_round(launch, tmp_path):
    clock = MovableClock(tmp_path)
    server = launch(clock.environment)
    async with busy_hall(server) as hall:
        server.process.send_signal(signal.SIGSTOP)
        try:
            os.waitpid(server.process.pid, os.WUNTRACED)
            asleep_at = wall_time()
            clock.jump(OUTAGE // 1000 + 1)
        finally:
            server.process.send_signal(signal.SIGCONT)
        await hall.until(lambda: hall.round.get("phase") == "paused")
        assert_the_outage_took_no_play_time(hall, asleep_at)
        await hall.command(Resume())


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
async def test_with_a_full_disk_players_hear_not_saved_and_play_resumes_unaided(launch):
    server = launch()
    async with busy_hall(server) as hall:
        pid = server.process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        # No page of the database fits below this, and the server's own log does.
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4000, usual[1]))
        await hall.until(lambda: all(m.refusals["Not saved. Try again."] for m in hall.miners))
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    assert "was not saved" in server.log.read_text()


async def test_a_room_deleted_by_another_process_is_gone_for_sockets_and_for_http(server, site):
    lead = await site.lead(code := site.new_room())
    server.run("shell", "--command", f"Room.objects.get(code='{code}').delete()")
    await lead.until(lambda view: "bye" in view)
    with pytest.raises(Refused, match="404"):
        site.call(f"/live/{code}/?role=facilitator", {"type": "look"})


async def test_the_servers_own_bots_play_on_after_a_restart(launch):
    server = launch()
    site = server.site()
    lead = await site.lead(site.new_room())
    await lead.perform(AddBots(12))
    await lead.perform(StartRound("bank"))
    await lead.until(lambda view: (view["room"]["round"] or {}).get("view", {}).get("offers"))
    server.kill()
    server.start()
    before = len(logged(server, "bank.exchanged"))

    await lead.connect()
    assert (await lead.perform(Resume()))["ok"]
    await lead.until(lambda view: view["room"]["round"]["view"]["exchanges"] > before)
    await lead.close()
    assert query(server, "PRAGMA integrity_check") == [("ok",)]
