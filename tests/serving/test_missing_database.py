"""Commands that work on existing data, run where there is none, and where the service keeps it."""

import getpass
import subprocess
import sys
from pathlib import Path

import pytest

from survival.rehearsal.private import PrivateServer
from tests.faults.fixtures import empty_database
from tests.faults.hall import query

ADMIN = Path(__file__).parents[2] / "deploy" / "survival-admin"


def assert_finds_nothing(server, place, *command):
    with pytest.raises(OSError, match=r"^[^\n]*SURVIVAL_DATA_DIR and DATABASE_URL[^\n]*$") as no:
        server.run(*command)
    assert place in str(no.value)


@pytest.mark.parametrize("command", ["backup", "reset_password", "token", "export_room"])
def test_no_sqlite_database_is_made(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert_finds_nothing(PrivateServer(tmp_path), f"{tmp_path}/survival.sqlite3", command, "fran")
    assert [file.name for file in tmp_path.iterdir()] == ["secret-key"]


def test_no_tables_are_made_in_postgresql(tmp_path, postgres):
    server = PrivateServer(tmp_path, {"DATABASE_URL": (url := empty_database(postgres))})
    assert_finds_nothing(server, url.rpartition("/")[2], "token", "fran")
    assert query(server, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_an_older_database_is_backed_up_as_it_is_and_upgraded_for_an_export(tmp_path, installed):
    server = PrivateServer(installed.copy_to(tmp_path / "data"))
    query(server, "DROP TABLE django_session")
    query(server, "DELETE FROM django_migrations WHERE app = 'sessions'")
    upgraded = "SELECT 1 FROM sqlite_master WHERE name = 'django_session'"
    server.run("backup", str(tmp_path))
    assert not query(server, upgraded)
    assert "bank.dealt" in server.run("export_room", installed.code, "--output=/dev/stdout")
    assert query(server, upgraded)


def test_the_shipped_script_runs_a_command_with_the_services_settings(tmp_path, installed):
    folder = installed.copy_to(tmp_path / "a $b&c")
    settings = f'# Settings\n\nWORKERS=1\nDATABASE_URL="sqlite:///{folder}/survival.sqlite3"'
    (tmp_path / "survival.env").write_text(settings)
    script = ADMIN.read_text()
    for shipped, ours in {
        "!= survival": f"!= {getpass.getuser()}",
        "/var/lib/survival": tmp_path / "state",
        "/etc/survival.env": tmp_path / "survival.env",
        "/opt/survival/bin/survival": f"{sys.executable} -m survival",
    }.items():
        assert shipped in script
        script = script.replace(shipped, str(ours))
    command = ["sh", "-c", script, "survival-admin", "backup", tmp_path / "my backup"]
    subprocess.run(command, env=PrivateServer(tmp_path / "unused").environment, check=True)
    assert installed.code.encode() in (tmp_path / "my backup").read_bytes()
    assert (tmp_path / "state" / "secret-key").exists()
