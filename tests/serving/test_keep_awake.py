"""wakepy's own switches stand in for a system that agrees, and for one that does not."""

import asyncio
from types import SimpleNamespace

import wakepy

from survival.rooms.live.hub import hub
from survival.rooms.seats.commands import AddSeat
from survival.rooms.store.ledger import Ledger
from survival.serving.keep_awake import KeepAwake
from survival.workshops.slides.commands import PutAway, WriteSlide
from tests.faults.fixtures import wait_for


def test_the_computer_stays_awake_while_a_room_is_in_use_and_not_for_a_forgotten_tab(
    room, monkeypatch
):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    clock = SimpleNamespace(minutes=0)
    tick = KeepAwake(lambda: 60 * clock.minutes)

    def after(minutes, *, awake, open=True):
        clock.minutes += minutes
        rooms = {room.pk: Ledger(room.pk).catch_up()} if open else {}
        asyncio.run(tick(SimpleNamespace(rooms=rooms)))
        # A request is made and let go on a thread of its own.
        assert (tick._release is not None) == awake
        wait_for(lambda: [m.name for m in wakepy.global_modes()] == ["keep.presenting"] * awake)

    after(0, awake=False, open=False)
    after(0, awake=True)
    after(119, awake=True)
    after(2, awake=False)
    after(1, awake=False, open=False)  # The forgotten tab loses its connection, and comes back.
    after(1, awake=False)

    hub.perform(room, WriteSlide(title="Lunch", purpose="break", seconds=3 * 60 * 60))
    after(0, awake=True)
    after(170, awake=True)
    hub.perform(room, PutAway())
    hub.perform(room, AddSeat("Ana"))
    after(1, awake=True)
    after(9, awake=True, open=False)  # People are saving their pages.
    after(2, awake=False, open=False)


def test_a_server_asks_when_a_screen_opens_and_says_so_if_the_system_refuses(launch):
    server = launch({"WAKEPY_FORCE_FAILURE": "yes"})
    site = server.site()
    assert "awake" not in server.log.read_text()

    async def open_a_dashboard():
        await (await site.lead(site.new_room())).close()

    asyncio.run(open_a_dashboard())
    wait_for(lambda: "This computer cannot be kept awake" in server.log.read_text())
