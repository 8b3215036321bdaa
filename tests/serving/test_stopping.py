"""However a server ends, it takes its workers and its sockets with it."""

import asyncio
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.fixtures import PATIENCE, wait_for, workers_of
from tests.faults.hall import query


def refuses_connections(server):
    """Every worker holds the listening socket, so this is so only once the last has gone."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) != 0


@pytest.mark.parametrize(
    ("ending", "workers"), [(signal.SIGINT, 1), (signal.SIGTERM, 1), (signal.SIGINT, 2)]
)
async def test_it_stops_cleanly_with_sockets_and_a_request_open(request, launch, ending, workers):
    environment = {"REDIS_URL": request.getfixturevalue("redis").url} if workers > 1 else {}
    # Tests that run in a shell's background ignore SIGINT, and the server would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    server = launch(environment, "--workers", str(workers))
    pids, site = {server.process.pid, *workers_of(server, workers)}, server.site()
    lead = await site.lead(site.new_room())
    with socket.create_connection(("127.0.0.1", server.port)) as unfinished:
        unfinished.sendall(b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\nhalf")
        await lead.ask("ping")
        for pid in pids:  # As a terminal does.
            os.kill(pid, ending)
        assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
    await lead.socket.wait_closed()
    assert refuses_connections(server)
    assert not {"ERROR", "WARNING"} & set(server.log.read_text().split())


def test_it_stops_while_a_hall_is_joining_and_keeps_every_seat_that_it_gave(launch):
    server = launch()
    site = server.site()
    code = site.new_room()
    with ThreadPoolExecutor(60) as crowd:
        joins = [crowd.submit(site.new_seat, code, f"Player {n}") for n in range(200)]
        joins[0].result()
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
    given = {(join.result()["seat"],) for join in joins if not join.exception()}
    assert given <= set(query(server, "SELECT number FROM rooms_seat"))


def test_workers_do_not_outlive_a_supervisor_that_is_killed(launch, redis):
    server = launch({"REDIS_URL": redis.url}, "--workers", "2")
    workers_of(server, 2)
    server.kill()
    wait_for(lambda: refuses_connections(server))
