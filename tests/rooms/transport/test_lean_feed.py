"""A facilitator who asks is sent changes, and everybody else the frames that they always were."""

import asyncio
import json

from bank.benchmarks import WORKLOAD
from survival.rehearsal.bench.crowd import trading
from survival.rooms.transport import changes


def poll(site, code, query):
    return json.loads(site.call(f"/live/{code}/?role=facilitator{query}", {"type": "ping"}))


async def test_a_lean_socket_shows_what_a_plain_one_does_also_after_reconnecting(site):
    async with trading(site, 6, WORKLOAD) as traders:
        lean, sizes = traders.crowd.lead, {}
        plain = await site.lead(lean.view["room"]["code"])
        for screen in (lean, plain):
            screen.on_frame = lambda frame, size, screen=screen: sizes.update({screen: size})
        for reconnects in (False, True, False):
            await asyncio.gather(*map(traders.move, traders.players))
            if reconnects:
                await lean.close()
                await lean.connect()
            await asyncio.gather(lean.ask("look"), plain.ask("look"))
            assert lean.view["room"] == plain.view["room"]
        await lean.ask("look")
        assert 10 * sizes[lean] < sizes[plain]
        await plain.close()


def test_a_poll_gets_the_changes_since_the_version_that_it_names(site):
    code = site.new_room()
    first = poll(site, code, "&changes=1")
    site.new_seat(code, "Ana")
    for _ in range(2):  # The first answer may have been lost.
        second = poll(site, code, f"&changes=1&since={first['version']}")
    whole = poll(site, code, "")
    assert "room" not in second
    assert changes.apply(first["room"], second["changes"]) == whole["room"]
    assert poll(site, code, f"&changes=1&since={second['version']}")["changes"] == []
    assert whole.keys() == {"now", "seq", "room", "debrief", "reply"}


def test_a_version_that_this_worker_never_gave_for_this_room_is_answered_whole(site):
    elsewhere = poll(site, site.new_room(), "&changes=1")["version"]
    assert "room" in poll(site, site.new_room(), f"&changes=1&since={elsewhere}")
