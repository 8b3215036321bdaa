import asyncio
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from survival.engine.rounds.commands import Resume
from survival.rehearsal.private import PrivateServer
from survival.serving import backups
from survival.system import sqlite_file
from tests.faults.hall import busy_hall, logged


async def test_a_backup_taken_during_play_restores_a_room_that_can_be_played_on(launch, tmp_path):
    server, file = launch(), str(tmp_path / "monday.sqlite3")
    async with busy_hall(server) as hall:
        before = logged(server, "bank.exchanged")
        await asyncio.to_thread(server.run, "backup", file)
    everything = logged(server, "bank.exchanged")
    with pytest.raises(ValueError, match="Stop the server first"):
        backups.restore(tmp_path / "monday.sqlite3", server.folder / "survival.sqlite3")

    server.kill()  # This leaves a write-ahead log that holds later trades.
    assert "The earlier database is now" in server.run("restore", file)
    server.start()
    restored = logged(server, "bank.exchanged")
    assert len(before) <= len(restored) < len(everything)
    assert restored == everything[: len(restored)]
    lead = await hall.site.lead(hall.code)
    assert lead.view["room"]["round"]["view"]["exchanges"] == len(restored)
    assert (await lead.perform(Resume()))["ok"]
    await lead.close()


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "survival.sqlite3")) as connection:
        connection.execute("CREATE TABLE rooms_event (seq)")
    return file


@pytest.mark.parametrize("content", [b"", b"not a database" * 100])
def test_a_file_that_is_no_backup_replaces_nothing(tmp_path, database, content):
    (wrong := tmp_path / "wrong").write_bytes(content)
    before = database.read_bytes()
    with pytest.raises(ValueError, match="cannot be copied as a Survival database"):
        backups.restore(wrong, database)
    assert database.read_bytes() == before
    assert sorted(tmp_path.iterdir()) == [database, wrong]


def test_a_damaged_database_can_be_replaced(tmp_path, database):
    backups.back_up(database, backup := tmp_path / "backup")
    database.write_bytes(b"damaged" * 1000)
    assert backups.restore(backup, database).kept.read_bytes().startswith(b"damaged")
    assert database.read_bytes().startswith(b"SQLite format 3")


def test_a_backup_is_private_and_never_lands_on_the_database(tmp_path, database):
    backups.back_up(database, backup := tmp_path / "backup")
    assert backup.stat().st_mode & 0o077 == 0
    with pytest.raises(ValueError, match="the database itself"):
        backups.back_up(database, database)


def sqlite_with(file, *statements):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(";".join(statements))


@pytest.mark.parametrize(
    "make",
    [
        lambda file: file.write_text("Precious"),
        lambda file: file.touch(),
        lambda file: sqlite_with(file, "CREATE TABLE recipes (name)"),
        lambda file: sqlite_with(file, "PRAGMA journal_mode=WAL", "CREATE TABLE rooms_event (seq)"),
    ],
    ids=["text", "empty", "another program's database", "another installation's database"],
)
def test_a_backup_replaces_no_other_kind_of_file(tmp_path, database, make):
    make(precious := tmp_path / "precious")
    before = precious.read_bytes()
    with pytest.raises(ValueError, match="is not an earlier backup"):
        backups.back_up(database, precious)
    assert precious.read_bytes() == before
    assert sorted(tmp_path.iterdir()) == [precious, database]


def test_a_backup_replaces_an_earlier_one_but_not_a_database_restored_from_it(tmp_path, database):
    sqlite_with(database, "PRAGMA journal_mode=WAL")
    backups.back_up(database, backup := tmp_path / "backup")
    sqlite_with(database, "INSERT INTO rooms_event VALUES ('a later trade')")
    backups.back_up(database, backup)
    assert b"a later trade" in backup.read_bytes()
    backups.restore(backup, restored := tmp_path / "restored")
    with pytest.raises(ValueError, match="is not an earlier backup"):
        backups.back_up(database, restored)


def test_an_export_never_lands_on_the_database(tmp_path, installed):
    server = PrivateServer(installed.copy_to(tmp_path))
    with pytest.raises(OSError, match="the database itself"):
        server.run("export_room", installed.code, "--output", str(tmp_path / "survival.sqlite3"))


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\my backup"), "file:////nas/share/my%20backup"),
        (PureWindowsPath(r"C:\Zoë\100%.sqlite3"), "file:///C:/Zo%C3%AB/100%25.sqlite3"),
        (PurePosixPath("/backups/monday"), "file:///backups/monday"),
    ],
)
def test_a_files_uri_has_no_host_even_on_a_windows_share(file, uri):
    assert sqlite_file.uri_of(file) == uri


def test_sqlite_opens_the_uri_of_a_share(database):
    """Here two slashes lead to the same place as one, so SQLite can be tried on that form."""
    uri = sqlite_file.uri_of(PureWindowsPath(f"/{database}"))
    assert uri.startswith("file:////")
    with closing(sqlite_file.Access(f"{uri}?mode=rw").connect()) as opened:
        assert opened.execute("SELECT count(*) FROM rooms_event").fetchone() == (0,)


def test_a_folder_may_have_any_characters_in_its_name(tmp_path, database):
    (folder := tmp_path / "Zoë's 100%41 #1?mode=memory&").mkdir()
    for _ in range(2):
        backups.back_up(database, folder / "backup")
    backups.restore(folder / "backup", folder / "restored")
    assert b"rooms_event" in (folder / "restored").read_bytes()
