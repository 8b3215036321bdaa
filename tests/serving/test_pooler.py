"""A real PgBouncer in transaction mode, which is the usual address at several hosts."""

import asyncio
import os

import psycopg
import pytest

from survival.rehearsal.bench.services import Service, free_port
from tests.faults.fixtures import empty_database
from tests.faults.hall import busy_hall
from tests.programs import require

CONNECTIONS = 4
CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgres} user=survival
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {connections}
; Each transaction then gets another connection than the last, as it does on a busy host.
server_round_robin = 1
"""
LEFT_BEHIND = """SELECT current_setting('lock_timeout'),
    current_setting('idle_in_transaction_session_timeout'),
    (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'),
    (SELECT count(*) FROM pg_prepared_statements)"""
STREAM = "print(sum(1 for _ in Seat.objects.iterator(chunk_size=1)) == Seat.objects.count() > 1)"


@pytest.fixture
def pooled(postgres, tmp_path):
    port, file = free_port(), tmp_path / "pgbouncer.ini"
    file.write_text(
        CONFIGURATION.format(postgres=postgres.port, port=port, connections=CONNECTIONS)
    )
    as_user = ["--user", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
    with Service([require("pgbouncer", "pgbouncer"), *as_user, str(file)], port) as pooler:
        yield empty_database(postgres).replace(f":{postgres.port}/", f":{port}/")
        pooler.process.kill()  # Newer versions would wait for every client to leave.


async def test_rooms_and_commands_work_and_leave_nothing_on_its_connections(pooled, launch):
    server = launch({"DATABASE_URL": pooled})
    async with busy_hall(server) as hall:
        await hall.plays_on()
        assert await asyncio.to_thread(server.run, "shell", "-v0", "-c", STREAM) == "True\n"
    server.stop()
    clients = [psycopg.connect(pooled) for _ in range(CONNECTIONS)]
    found = {client.execute(LEFT_BEHIND).fetchone() for client in clients}
    for client in clients:
        client.close()
    assert found == {("0", "0", 0, 0)}
    assert server.run("token", "rehearsal")
