"""wakepy's own switches stand in for a system that agrees, and for one that does not."""

import asyncio
from types import SimpleNamespace

import wakepy

from survival.serving.keep_awake import KeepAwake
from tests.faults.fixtures import wait_for


def hub_with(*running):
    def room(running):
        state, directory = SimpleNamespace(running=running), SimpleNamespace(closed=False)
        return SimpleNamespace(snapshot=SimpleNamespace(state=state, directory=directory))

    return SimpleNamespace(rooms=dict(enumerate(map(room, running))))


def test_the_computer_may_sleep_again_when_the_last_round_ends(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    tick = KeepAwake()
    for _ in range(2):
        asyncio.run(tick(hub_with(False, True)))
        asyncio.run(tick(hub_with(True, True)))
        [mode] = wait_for(wakepy.global_modes)
        assert (mode.name, mode.active) == ("keep.presenting", True)
        asyncio.run(tick(hub_with(False, False)))
        wait_for(lambda: not wakepy.global_modes())


def test_a_server_asks_when_a_round_starts_and_says_so_if_the_system_refuses(launch):
    server = launch({"WAKEPY_FORCE_FAILURE": "yes"})
    site = server.site()

    async def start_a_round():
        leader = await site.lead(code := site.new_room())
        await site.join(code, "Ada")
        assert "awake" not in server.log.read_text()
        start = {"game": "knockmdown", "seconds": None, "setup": {}, "confirmed": True}
        assert (await leader.ask("round.start", start))["ok"]

    asyncio.run(start_a_round())
    wait_for(lambda: "This computer cannot be kept awake" in server.log.read_text())
