"""Restores across releases and computers. test_table.py has every credential."""

import sqlite3
from contextlib import closing

import pytest

from survival.rehearsal.private import PrivateServer
from survival.serving import backups
from tests.paths import FIXTURES

A_SIGN_IN = "INSERT INTO django_session VALUES ('key', '', '2100-01-01');"
EVERYTHING = """
from django.contrib.auth.models import User
from survival.accounts.identity import new_token
from survival.rooms.seats.commands import Join
from survival.rooms.live.hub import hub
from survival.rooms.live.opening import open_room
new_token(user := User.objects.create_user("fran", password="correct horse"))
hub.perform(open_room(user), Join("Ana", "her phone"))
"""
LEFT = """
from survival.rooms.store.ledger import Ledger
room = Ledger(Room.objects.get().pk).catch_up().snapshot
print(User.objects.get().has_usable_password(), ApiToken.objects.count(), room.directory.links,
    repr(room.directory.people[1].device), room.state.locked)
"""


def made_from(dump, file, then=""):
    with closing(sqlite3.connect(file)) as database:
        database.executescript((FIXTURES / dump).read_text("utf-8") + then)
    return file


def column(file, query):
    with closing(sqlite3.connect(file)) as database:
        return [value for (value,) in database.execute(query)]


@pytest.mark.parametrize("dump", ["bank-v1.sql", "tables-v2.sql", "workshops-v2.sql"])
def test_an_older_backup_keeps_its_schema_and_loses_the_access_that_was_ended(dump, tmp_path):
    backup = made_from(dump, tmp_path / "backup", A_SIGN_IN)
    since = "DELETE FROM rooms_link; DELETE FROM django_session;"
    since += "UPDATE auth_user SET password = 'newer';"
    database = made_from(dump, tmp_path / "survival.sqlite3", since)
    backups.restore(backup, database)
    assert column(database, "SELECT token FROM rooms_link") == []
    assert column(database, "SELECT session_key FROM django_session") == []
    assert set(column(database, "SELECT password FROM auth_user")) <= {"newer"}
    for same in ("SELECT device FROM rooms_seat", "SELECT name FROM django_migrations"):
        assert column(database, same) == column(backup, same)


def test_on_a_new_computer_all_access_ends_unless_it_is_to_be_kept(tmp_path):
    backup, database = made_from("workshops-v2.sql", tmp_path / "backup"), tmp_path / "new"
    links = "SELECT token FROM rooms_link"
    assert "--keep-access" in backups.restore(backup, database).said[0]
    assert column(database, links) == []
    backups.restore(backup, database, keep_access=True)
    assert column(database, links) == column(backup, links) != []


def test_a_restore_names_the_rooms_in_which_an_erased_person_is_back(tmp_path):
    backup = made_from("workshops-v2.sql", tmp_path / "backup")
    since = """INSERT INTO rooms_event (room_id, seq, at, type, actor, data, command_key)
        VALUES (2, 999, 0, 'seat.erased', 'facilitator', '{"seat":1}', '');"""
    database = made_from("workshops-v2.sql", tmp_path / "survival.sqlite3", since)
    (code,) = column(backup, "SELECT code FROM rooms_room WHERE id = 2")
    said = backups.restore(backup, database).said
    assert said[-1] == f"People who had been erased are back in these rooms: {code}."


def test_a_restore_says_that_an_erased_pupil_is_back(tmp_path):
    backup = made_from("workshops-v2.sql", tmp_path / "backup")
    since = "DELETE FROM knockmdown_try; DELETE FROM knockmdown_pupil;"
    database = made_from("workshops-v2.sql", tmp_path / "survival.sqlite3", since)
    assert "erased in practice links are back" in backups.restore(backup, database).said[-1]


def test_a_practice_link_whose_rows_are_yet_to_be_swept_away_has_ended(tmp_path):
    database = made_from("workshops-v2.sql", tmp_path / "survival.sqlite3")
    deleting = "from survival.rooms.store import erasing; erasing.delete(Practice.objects.all())"
    server, tokens = PrivateServer(tmp_path), "SELECT token FROM knockmdown_practice"
    server.run("migrate")
    backups.back_up(database, backup := tmp_path / "backup")
    server.run("shell", "-c", deleting)
    assert column(database, tokens) == column(backup, tokens) != []
    backups.restore(backup, database)
    assert not set(column(database, tokens)) & set(column(backup, tokens))


def test_on_postgresql_a_command_ends_all_access(new_database, tmp_path):
    server = PrivateServer(tmp_path, {"DATABASE_URL": new_database()})
    server.run("shell", "-c", EVERYTHING)
    with pytest.raises(OSError, match="with --yes"):
        server.run("end_access")
    assert "projector links: 1" in server.run("end_access", "--yes")
    assert server.run("shell", "-v0", "-c", LEFT).strip() == "False 0 [] '' True"


COLLEAGUES = """INSERT INTO auth_user VALUES
    (2, '!', NULL, 0, 'cole', '', '', 0, 1, '2026-01-02', ''),
    (3, '!', NULL, 0, 'olive', '', '', 0, 1, '2026-01-03', '');
UPDATE auth_user SET is_superuser = 1 WHERE id = 1;"""
FRAN_LEAVES = "UPDATE auth_user SET is_active = (id <> 1), is_superuser = (id = 2);"
OWNED = ("rooms_room", "workshops_savedagenda", "bank_savedrulebook", "knockmdown_practice")


def test_a_deactivated_account_stays_so_and_its_things_stay_with_their_heir(tmp_path):
    backup = made_from("workshops-v2.sql", tmp_path / "backup", COLLEAGUES)
    since = COLLEAGUES + FRAN_LEAVES + "".join(f"UPDATE {t} SET owner_id = 3;" for t in OWNED)
    database = made_from("workshops-v2.sql", tmp_path / "survival.sqlite3", since)
    assert backups.restore(backup, database).said == ["These stay deactivated: fran."]
    assert column(database, "SELECT username FROM auth_user WHERE NOT is_active") == ["fran"]
    assert column(database, "SELECT username FROM auth_user WHERE is_superuser") == ["cole"]
    assert {id for t in OWNED for id in column(database, f"SELECT owner_id FROM {t}")} == {3}
    kept = backups.restore(backup, database, keep_access=True)
    assert "had been deactivated, and are back: fran." in kept.said[1]


def test_a_restore_says_what_to_do_if_it_cannot_tell_or_leaves_nobody_active(tmp_path):
    backup = made_from("workshops-v2.sql", tmp_path / "backup")
    said = backups.restore(backup, tmp_path / "new").said
    assert "whether these had been deactivated since: fran." in said[-1]
    database = made_from("workshops-v2.sql", tmp_path / "later", COLLEAGUES + FRAN_LEAVES)
    assert "survival reactivate NAME" in backups.restore(backup, database).said[-1]
