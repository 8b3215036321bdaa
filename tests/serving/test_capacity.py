"""A hall of phones on a server that, like one on Windows, can wait on only 512 sockets."""

import asyncio
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from survival.rehearsal.client import Refused
from survival.rehearsal.private import PrivateServer
from survival.serving import capacity
from survival.serving.port import allow_many_sockets

FULL = "cannot take any more phones"


class WindowsLikeServer(PrivateServer):
    def _command(self, *arguments):
        return [sys.executable, str(Path(__file__).with_name("windows_select.py")), *arguments]


@pytest.fixture
def server(serving):
    allow_many_sockets()
    with serving(kind=WindowsLikeServer) as running:
        yield running


async def load_page(port, tries=3):
    """One of a browser's six connections: it fetches a file, and is left open."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET /static/any/missing.js HTTP/1.1\r\nHost: here\r\n\r\n")
    answer = await reader.readline()
    # A busy machine can be so slow to ask that the connection gives way. A browser asks again.
    if not answer and tries > 1:
        writer.close()
        return await load_page(port, tries - 1)
    assert answer.startswith(b"HTTP/1.1 404")
    return writer


def join_by_form(server, code):
    browser = HTTPConnection("127.0.0.1", server.port, timeout=60)
    token = "a" * 32
    headers = {"Cookie": f"csrftoken={token}", "Content-Type": "application/x-www-form-urlencoded"}
    browser.request("POST", f"/join/{code}/", f"name=Late&csrfmiddlewaretoken={token}", headers)
    with browser.getresponse() as response:
        return response.status, response.read().decode()


def test_400_phones_are_seated_and_past_the_limit_people_are_told_and_play_goes_on(server):
    site, kept_alive = server.site(), []
    code = site.new_room()

    async def arrive(number):
        kept_alive.extend(await asyncio.gather(*(load_page(server.port) for _ in range(6))))
        return await site.join(code, f"Player {number}")

    async def play():
        leader, phones = await site.lead(code), []
        for first in range(0, 400, 20):
            phones += await asyncio.gather(*map(arrive, range(first, first + 20)))
        await leader.until(lambda view: view["room"]["seats"] == 400)

        async def fill_the_room():
            while len(phones) < 512:
                phones.append(await site.join(code, f"Player {len(phones)}"))

        async def open_more_screens():
            for phone in phones[:50]:
                second_screens.append(await site.open(f"/live/{code}/", phone.token))

        with pytest.raises(Refused, match=f"503: .*{FULL}"):
            await fill_the_room()
        status, page = await asyncio.to_thread(join_by_form, server, code)
        assert (status, FULL in page) == (503, True)

        second_screens = []
        with pytest.raises(InvalidStatus, match="503"):
            await open_more_screens()
        assert second_screens, "Those who have a seat must still be able to connect."
        kept_alive.extend(await asyncio.gather(*(load_page(server.port) for _ in range(200))))

        start = {"game": "knockmdown", "seconds": None, "setup": {}, "confirmed": True}
        assert (await leader.ask("round.start", start))["ok"]
        for phone in phones:
            await phone.until(lambda view: view["room"]["round"])
        assert leader.view["room"]["seats"] == len(phones) == 463

        await asyncio.gather(*(screen.close() for screen in (*second_screens, *phones[:5])))
        assert (await asyncio.to_thread(join_by_form, server, code))[0] == 302
        for writer in kept_alive:
            writer.close()

    asyncio.run(asyncio.wait_for(play(), 300))


class Connection:
    def __init__(self, quiet=True):
        self.quiet, self.closed = quiet, False

    def close_if_quiet(self):
        self.closed = self.quiet
        return self.quiet


def test_only_a_connection_that_has_gone_unused_for_a_moment_gives_way(monkeypatch):
    now, worker = 0.0, capacity.Capacity(4)
    monkeypatch.setattr(capacity.time, "monotonic", lambda: now)
    unused, serving, just_served = Connection(), Connection(), Connection()
    for each in (just_served, Connection(quiet=False), serving, unused):
        worker.opened(each)
    worker.busy(serving)
    worker.busy(just_served)
    now = 1.0
    worker.idle(just_served)

    worker.make_room()
    assert [each.closed for each in (unused, serving, just_served)] == [True, False, False]
    assert not worker.crowded
    worker.make_room()
    assert worker.crowded
