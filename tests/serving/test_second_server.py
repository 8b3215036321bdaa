import asyncio

import pytest

from survival.engine.rounds.commands import StartRound
from survival.rehearsal.client import Site
from survival.rehearsal.private import PrivateServer
from tests.faults.hall import logged


def refusal(server, port=0):
    with pytest.raises(OSError, match=r"^CommandError: Survival is already running[^\n]*$") as no:
        server.run("serve", "--host", "127.0.0.1", "--port", str(port))
    return str(no.value)


async def test_a_second_server_is_sent_to_the_first_whose_round_runs_on(launch, redis, tmp_path):
    first = launch()
    site = first.site()
    code = site.new_room()
    for number in range(6):
        site.new_seat(code, f"Player {number}")
    lead = await site.lead(code)
    assert (await lead.perform(StartRound("bank", 600, confirmed=True)))["ok"]
    await lead.close()

    same_file = {"DATABASE_URL": f"sqlite:///{first.folder}/survival.sqlite3"}
    assert first.url in refusal(first)
    assert first.url in refusal(first, first.port)
    assert first.url in refusal(PrivateServer(first.folder, {"REDIS_URL": redis.url}))
    assert first.url in refusal(PrivateServer(tmp_path / "elsewhere", same_file))
    assert not logged(first, "round.paused")


def test_servers_with_redis_share_a_folder_until_they_crash(launch, redis):
    living, crashed = (launch({"REDIS_URL": redis.url}) for _ in range(2))
    crashed.kill()
    assert f"at {living.url}. " in refusal(PrivateServer(living.folder))
    living.kill()
    launch()


async def test_a_second_data_folder_on_one_postgresql_joins_in_and_pauses_nothing(
    launch, new_database, tmp_path
):
    database = {"DATABASE_URL": new_database()}
    site = (first := launch(database)).site()
    code = site.new_room()
    site.new_seat(code, "Ana")
    lead = await site.lead(code)
    assert (await lead.perform(StartRound("knockmdown", 600, confirmed=True)))["ok"]
    second = PrivateServer(tmp_path / "elsewhere", database)
    await asyncio.to_thread(second.start)
    try:
        Site(second.url, site.token).new_seat(code, "Benedikta")
        await lead.until(lambda view: "Benedikta" in str(view))
    finally:
        second.stop()
    await lead.close()
    assert not logged(first, "round.paused")
