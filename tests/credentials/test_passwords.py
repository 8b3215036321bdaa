"""What counts as a new password. test_table.py has all that one ends."""

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.test import Client

from survival.accounts.identity import Credential, change_password, new_token
from survival.accounts.models import ApiToken
from survival.engine.log import Role
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.live.viewers import Viewer
from survival.rooms.models import Room
from survival.rooms.store.ledger import Ledger
from survival.rooms.transport import protocol


@pytest.mark.parametrize("fields", [None, ["password"]])
@pytest.mark.parametrize("new", ["tall ladder", None])
def test_any_code_that_saves_another_password_ends_the_token(fran, new, fields):
    new_token(fran)
    fran.password = make_password(new)
    fran.save(update_fields=fields)
    assert not ApiToken.objects.exists()


def test_a_stronger_hash_of_the_same_password_ends_nothing(fran, room, settings):
    settings.PASSWORD_HASHERS = [
        "django.contrib.auth.hashers.ScryptPasswordHasher",
        *settings.PASSWORD_HASHERS,
    ]
    new_token(fran)
    Client().post("/sign-in/", {"username": "fran", "password": "correct horse"})
    (fran := User.objects.get()).save()
    assert fran.password.startswith("scrypt$")
    assert (ApiToken.objects.count(), room.links.count()) == (1, 1)


def test_the_log_records_it_without_putting_off_the_rooms_locking_or_deletion(fran, room):
    hub.perform(room, CreateLink("share"))
    Room.objects.update(active_at=1)
    change_password(fran, "tall ladder")
    assert Room.objects.get().active_at == 1
    assert len({event.at for event in room.events.filter(seq__gte=2)}) == 1
    again = import_archive(export(Room.objects.get(), "jsonl"), fran)
    assert again.events.filter(type="link.revoked").count() == 2
    hub.perform(room, CreateLink("projector", unless_present=True))
    assert Client().get(f"/tv/{room.links.get().token}/").status_code == 200


def test_a_dashboard_that_is_yet_to_be_closed_cannot_make_a_link(fran, fran_client, room):
    sign_in = Credential(session_key=fran_client.cookies["sessionid"].value)
    dashboard = Viewer(Role.FACILITATOR, user=fran.pk, credential=sign_in)
    message = protocol.parse('{"id": "1", "type": "link.create", "data": {"link": "cohost"}}')
    change_password(fran, "tall ladder")
    (outcome,) = Ledger(room.pk).commit([protocol.request_of(message, dashboard)]).outcomes
    assert "Sign in" in str(outcome)
    assert not room.links.exists()


def test_the_account_page_says_beforehand_what_ends_and_who_stays(fran_client, room):
    room.cohosts.add(User.objects.create_user("cole"))
    page = fran_client.get("/account/").text
    assert "the links of every room that you lead" in page
    assert "dashboard: cole" in page
