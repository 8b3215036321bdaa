import os

import pytest

from survival.rehearsal.private import PrivateServer
from tests.faults.fixtures import wait_for

DATABASE = {"survival.sqlite3", "survival.sqlite3-wal", "survival.sqlite3-shm"}


@pytest.fixture
def folder(tmp_path):
    """Open to all, under a umask that hides nothing."""
    usual = os.umask(0)
    (tmp_path / "data").mkdir(0o777)
    yield tmp_path / "data"
    os.umask(usual)


def modes(folder):
    return {f.name: f.stat().st_mode & 0o777 for f in folder.iterdir() if f.suffix != ".log"}


def test_a_new_installation_is_private_and_an_open_one_becomes_so(folder, launch):
    server = launch()
    server.site().new_room()
    assert modes(folder).keys() >= {*DATABASE, "migration.lock", "serve.lock"}
    assert set(modes(folder).values()) == {0o600}

    server.kill()
    (folder / "replaced-20250101-120000.sqlite3").touch()
    for file in folder.iterdir():
        file.chmod(0o644)
    server.start()
    wait_for(lambda: modes(folder).keys() >= DATABASE)
    assert set(modes(folder).values()) == {0o600}


def test_a_database_that_djangos_own_command_makes_elsewhere_is_private(folder, tmp_path):
    server = PrivateServer(tmp_path / "other", {"DATABASE_URL": f"sqlite:///{folder}/mine.db"})
    server.run("migrate", "sessions")
    assert modes(folder) == {"mine.db": 0o600}
