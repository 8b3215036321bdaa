import sqlite3
from contextlib import closing

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from survival.accounts import administrators, invitations
from survival.engine.wording import Refusal
from survival.rehearsal.private import PrivateServer
from survival.rooms.live.opening import open_room
from survival.team.other_code import Watch
from tests.paths import FIXTURES

TWO_MORE = """INSERT INTO auth_user VALUES
    (2, '!', NULL, 0, 'cole', '', '', 0, 1, '2026-01-02', ''),
    (3, '!', NULL, 0, 'gone', '', '', 0, 0, '2026-01-03', '');"""
RIGHTS = """
from django.contrib.auth.models import User
from django.core.management import call_command
call_command("migrate", verbosity=0)
for user in User.objects.order_by("pk"):
    print(user, user.is_superuser, user.has_perm("auth.add_user"))
"""
# Each thread waits after its check, for as long as the other could take to make the same check.
RACE = """
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError
from django.contrib.auth.models import User
from survival.accounts import administrators
from survival.team.deactivating import deactivate

ann, bob = (User.objects.create_superuser(name) for name in ("ann", "bob"))
check, both = administrators.refuse_if_last, Barrier(2)

def check_and_wait(user):
    check(user)
    with suppress(BrokenBarrierError):
        both.wait(0.5)

administrators.refuse_if_last = check_and_wait
with ThreadPoolExecutor(2) as threads:
    tries = [threads.submit(deactivate, ann), threads.submit(administrators.dismiss, bob)]
print(sorted(type(each.exception()).__name__ for each in tries), administrators.everyone().count())
"""


def names():
    return [user.username for user in administrators.everyone()]


def test_the_first_account_is_an_administrator_and_an_invited_one_is_not(db):
    form = {"password1": "tall ladder", "password2": "tall ladder"}
    Client().post(invitations.first_facilitator_path(), {"username": "fran", **form})
    Client().post(invitations.invite(User.objects.get()), {"username": "cole", **form})
    assert (names(), User.objects.count()) == (["fran"], 2)


def test_accounts_that_are_made_without_a_signal_get_an_administrator_too(db):
    User.objects.bulk_create([User(username="fran"), User(username="cole")])
    watch = Watch()
    assert watch.is_due()
    watch.catch_up()
    assert (names(), watch.is_due()) == (["fran"], False)


@pytest.mark.parametrize("dump", ["bank-v1.sql", "workshops-v2.sql"])
def test_an_upgrade_appoints_the_first_account_and_the_others_can_still_invite(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "survival.sqlite3")) as database:
        database.executescript((FIXTURES / dump).read_text("utf-8") + TWO_MORE)
    rights = PrivateServer(tmp_path).run("shell", "--no-imports", "-c", RIGHTS)
    assert rights.splitlines() == ["fran True True", "cole False True", "gone False False"]


def test_someone_alone_sees_nothing_of_a_team_but_the_way_to_invite(fran_client, room):
    fran_client.post("/agendas/import/", {"agenda": (FIXTURES / "morning-v1.agenda.json").open()})
    paths = ("/account/", "/rooms/", "/agendas/", f"/rooms/{room.code}/keep/")
    signs = ("dministrator", '"/team/', "/hand-over/", "Share with the team")

    def seen():
        pages = "".join(fran_client.get(path).text for path in paths)
        return [sign for sign in signs if sign in pages]

    assert (seen(), fran_client.get("/team/").url) == ([], "/account/")
    assert "Make an invitation link" in fran_client.get("/account/").text
    User.objects.create_user("cole")
    assert seen() == list(signs)


def test_an_administrator_counts_a_colleagues_rooms_but_cannot_open_them(fran_client, cole):
    room = open_room(cole, "Redundancies")
    pages = [fran_client.get(path).text for path in ("/team/", f"/team/{cole.pk}/", "/rooms/")]
    assert "<strong>1</strong> <span>Rooms" in pages[1]
    assert [page for page in pages if room.title in page or room.code in page] == []
    for page in ("", "review/", "export.jsonl"):
        assert fran_client.get(f"/rooms/{room.code}/{page}").status_code == 404


@pytest.mark.parametrize(
    ("give", "take"), [("allow_inviting", "forbid_inviting"), ("appoint", "dismiss")]
)
def test_a_colleague_invites_only_while_they_are_allowed_to(cole, cole_client, change, give, take):
    def invite():
        return cole_client.post("/account/", {"invite": ""})

    assert "to let you invite: fran" in (page := invite()).text
    assert page.context["invitation"] is None
    change(cole, give)
    assert Client().get(link := invite().context["invitation"]).status_code == 200
    change(cole, take)
    assert (Client().get(link).status_code, invite().context["invitation"]) == (404, None)


def test_an_administrator_cancels_the_invitations_that_are_out(fran_client, cole):
    link = fran_client.post("/team/", {"invite": ""}).context["invitation"]
    assert "One invitation has not been used" in fran_client.get("/team/").text
    fran_client.post("/team/invitations/cancel/")
    assert Client().get(link).status_code == 404


def test_the_last_administrator_stays_until_there_is_another(fran, cole, change):
    assert "only administrator. Make" in change(fran, "dismiss")
    assert "only administrator. Make" in change(fran, "deactivate", heir=cole.pk)
    for flag in ("is_active", "is_superuser"):
        setattr(stored := User.objects.get(pk=fran.pk), flag, False)
        with pytest.raises(Refusal, match="only administrator"):
            stored.save()
    change(cole, "appoint")
    assert "fran is no longer an administrator" in change(fran, "dismiss")
    assert "Only an administrator" in change(fran, "appoint")
    assert names() == ["cole"]


@pytest.mark.django_db(transaction=True)
def test_the_operator_can_appoint_an_administrator(cole):
    call_command("make_admin", "Cole")
    assert names() == ["fran", "cole"]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_two_administrators_cannot_both_go_at_once(database, migrated, tmp_path, request):
    on_postgres = database == "postgresql"
    url = request.getfixturevalue("new_database")() if on_postgres else ""
    server = PrivateServer(migrated(tmp_path), {"DATABASE_URL": url})
    said = server.run("shell", "--no-imports", "-c", RACE)
    assert said.strip() == "['NoneType', 'Refusal'] 1"
