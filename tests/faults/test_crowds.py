"""Too many phones, too slow a phone, and too eager a one. Nobody else may notice."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from survival.engine import limits
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.bench.crowd import do
from survival.rehearsal.client import Refused
from survival.rooms.seats.commands import AddBots
from survival.rooms.transport.guessing import MISSES_AT_ONCE
from survival.serving.port import allow_many_sockets
from tests.faults.hall import busy_hall, query


async def test_a_hall_behind_one_address_gets_in_despite_typos_and_back_after_a_restart(launch):
    def arrive(number):
        if number % 4 == 0:
            with pytest.raises(Refused, match="No room has this code"):
                site.new_seat(f"{code}{number}", "Typist")
        return site.new_seat(code, f"Player {number}")

    allow_many_sockets()
    server, people = launch(), MISSES_AT_ONCE + 30
    site = server.site()
    code = site.new_room()
    with ThreadPoolExecutor(100) as crowd:
        seats = list(crowd.map(arrive, range(people)))
    assert sorted(seat["seat"] for seat in seats) == list(range(1, people + 1))
    assert query(server, "SELECT count(*) FROM rooms_seat") == [(people,)]

    server.kill()
    server.start()
    phones = await asyncio.gather(*(site.open(f"/live/{code}/", seat["token"]) for seat in seats))
    assert [phone.seat for phone in phones] == [seat["seat"] for seat in seats]
    await asyncio.gather(*(phone.close() for phone in phones))


async def test_a_phone_that_reads_nothing_during_a_burst_holds_up_nobody_and_catches_up(launch):
    async with busy_hall(launch()) as hall:
        slow, *others = hall.miners
        transport = slow.line.screen.socket.transport
        transport.pause_reading()
        for _ in range(500):
            await slow.line.screen.socket.send('{"type": "look"}')
        await hall.plays_on(others)
        stuck_at = len(slow.acknowledged)
        await hall.plays_on(others)
        assert len(slow.acknowledged) == stuck_at
        transport.resume_reading()


async def test_the_largest_rooms_dashboard_arrives_whole_and_is_dropped_if_it_never_reads(site):
    lead = await site.lead(code := site.new_room())
    await do(lead, AddBots(limits.SEATS, "selfish"))
    await do(lead, StartRound("bank"))
    await lead.until(lambda view: view["room"]["round"])
    await lead.ask("round.pause")

    lead.socket.transport.pause_reading()
    looks = asyncio.gather(*(lead.ask("look") for _ in range(12)))
    await (other := await site.lead(code)).ask("look")
    lead.socket.transport.resume_reading()
    await looks
    assert len(lead.view["room"]["round"]["view"]["hands"]) == limits.SEATS

    async def ask_without_reading():
        lead.socket.transport.pause_reading()
        for _ in range(500):
            await lead.socket.send('{"type": "look"}')
            await other.ask("ping")

    with pytest.raises(ConnectionClosed):
        await ask_without_reading()
    await other.close()


async def test_a_socket_that_sends_without_waiting_for_answers_is_dropped(site):
    lead = await site.lead(site.new_room())
    for n in range(5000):
        lead.socket.protocol.send_text(b'{"type": "room.lock", "id": "%d"}' % n)
    lead.socket.transport.write(b"".join(lead.socket.protocol.data_to_send()))
    await asyncio.wait_for(lead.socket.wait_closed(), 60)
    assert site.new_room()


async def test_text_that_is_not_utf8_closes_its_socket(site):
    lead = await site.lead(site.new_room())
    await lead.socket.send(b"\xff\xfe", text=True)
    await asyncio.wait_for(lead.socket.wait_closed(), 60)
