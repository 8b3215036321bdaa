import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.faults.fixtures import status_of, wait_for
from tests.faults.hall import query
from tests.serving.small_disk import ServerBeside, small_disk

HEALTHY = (200, '{"status":"ok","database":true}')
FULL = (503, '{"status":"down","database":true,"reason":"The disk is full."}')
SERVE = ("serve", "--host", "127.0.0.1", "--port", "0")


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path / "small") as mounted:
        yield mounted


@pytest.fixture
def cramped(disk, installed):
    installed.copy_to(disk.outside)
    return ServerBeside(disk, disk.folder)


def assert_says_full(server, place, *command):
    line = f"^(CommandError: )?The disk is full at {re.escape(str(place))}\\. [^\n]*$"
    with pytest.raises(OSError, match=line):
        server.run(*command)


def assert_rescued(server, code, title, folder):
    folder.mkdir()
    server.run("export_room", code, "--output", str(folder / "room.jsonl"))
    assert title in (folder / "room.jsonl").read_text("utf-8")
    server.run("backup", str(folder / "backup"))
    with closing(sqlite3.connect(folder / "backup")) as backup:
        assert (code,) in backup.execute("SELECT code FROM rooms_room")


def test_health_says_full_and_recovers_and_rooms_can_be_rescued_meanwhile(disk, cramped, tmp_path):
    cramped.start()
    try:
        code, health = cramped.site().new_room("Only in the log"), f"{cramped.url}/health/"
        assert status_of(health) == HEALTHY
        disk.fill()
        assert status_of(health) == FULL
        assert_rescued(cramped, code, "Only in the log", tmp_path / "running")
        disk.free()
        assert status_of(health) == HEALTHY
    finally:
        cramped.kill()
    (disk.outside / "survival.sqlite3-shm").unlink()
    disk.fill()
    assert_rescued(cramped, code, "Only in the log", tmp_path / "crashed")
    assert "Traceback" not in cramped.log.read_text()


@pytest.mark.parametrize("exhaust", ["fill", "use_up_inodes"])
def test_a_stopped_server_says_full_and_its_rooms_can_be_rescued(
    disk, cramped, installed, tmp_path, exhaust
):
    getattr(disk, exhaust)()
    assert_rescued(cramped, installed.code, "bank.dealt", tmp_path / "rescued")
    assert_says_full(cramped, disk.folder, *SERVE)
    assert_says_full(cramped, disk.folder, "import_room", str(tmp_path / "rescued/room.jsonl"))


def test_a_first_start_on_a_full_disk_says_so(disk):
    disk.fill()
    assert_says_full(ServerBeside(disk, disk.folder), disk.folder, *SERVE)


def test_writing_to_a_full_disk_keeps_the_earlier_file_and_leaves_no_other(
    disk, installed, tmp_path
):
    server = ServerBeside(disk, installed.copy_to(tmp_path / "data"))
    server.run("backup", backup := str(disk.folder / "backup"))
    (disk.outside / "room.jsonl").write_text("An earlier export")
    disk.fill()
    before = {file.name: file.read_bytes() for file in disk.outside.iterdir()}
    export = ("export_room", installed.code, "--output", str(disk.folder / "room.jsonl"))
    assert_says_full(server, disk.folder, *export)
    assert_says_full(server, disk.folder, "backup", backup)
    assert {file.name: file.read_bytes() for file in disk.outside.iterdir()} == before


async def test_health_says_full_while_postgresql_refuses_writes_for_lack_of_room(
    launch, new_database
):
    server = launch({"DATABASE_URL": new_database()})
    site, health = server.site(), f"{server.url}/health/"
    lead = await site.lead(site.new_room())
    # The cluster is shared with other tests, so a trigger raises what a full disk would.
    query(
        server,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN RAISE disk_full; END';"
        "CREATE TRIGGER no_room BEFORE INSERT ON rooms_event EXECUTE FUNCTION no_room()",
    )
    assert "Not saved" in json.dumps(await lead.ask("room.lock"))
    assert status_of(health) == FULL
    query(server, "DROP TRIGGER no_room ON rooms_event")
    assert (await lead.ask("room.lock"))["ok"]
    await lead.close()
    wait_for(lambda: status_of(health) == HEALTHY)
