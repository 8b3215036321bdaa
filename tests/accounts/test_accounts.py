import io
import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from survival.accounts import invitations
from survival.accounts.models import Invitation


def sign_up(client, path, name):
    return client.post(
        path, {"username": name, "password1": "tall ladder", "password2": "tall ladder"}
    )


def sign_in(name, password, address="192.0.2.7"):
    return Client().post("/sign-in/", {"username": name, "password": password}, REMOTE_ADDR=address)


def test_the_first_link_creates_one_facilitator_and_then_is_dead(client, db):
    first, from_a_restart = (
        invitations.first_facilitator_path(),
        invitations.first_facilitator_path(),
    )
    assert (client.get(first).status_code, User.objects.count()) == (200, 0)
    assert sign_up(client, first, "fran").url == "/rooms/"
    assert [sign_up(Client(), path, "eve").status_code for path in (first, from_a_restart)] == [
        404,
        404,
    ]
    assert invitations.first_facilitator_path() is None


def test_a_weak_password_is_explained_and_does_not_use_the_link_up(client, db):
    path = invitations.first_facilitator_path()
    assert (
        "too short" in client.post(path, {"username": "f", "password1": "x", "password2": "x"}).text
    )
    assert sign_up(client, path, "fran").status_code == 302


def test_a_colleague_is_invited_and_sees_only_their_own_rooms(client, fran_client, room):
    link = fran_client.post("/account/", {"invite": ""}).context["invitation"]
    sign_up(client, re.search("/welcome/.*", link)[0], "cole")
    assert (
        room.title in client.get("/rooms/").text,
        room.title in fran_client.get("/rooms/").text,
    ) == (False, True)


def test_an_invitation_expires(client, fran):
    path = invitations.invite(fran)
    Invitation.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert client.get(path).status_code == 404


def test_a_name_is_signed_in_whatever_its_case(fran):
    assert sign_in(" Fran", "correct horse").status_code == 302


def test_guessing_a_password_locks_out_nobody_else(fran):
    User.objects.create_user("cole", password="tall ladder")
    guesses = [sign_in("fran", f"guess {n}", "192.0.2.9").text for n in range(15)]
    assert "Too many wrong passwords" in guesses[-1]
    assert sign_in("cole", "tall ladder", "192.0.2.9").status_code == 302
    assert sign_in("fran", "correct horse", "192.0.2.10").status_code == 302


@pytest.mark.django_db(transaction=True)
def test_a_forgotten_password_is_reset_from_the_command_line(fran_client, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("a new phrase\r\n"))
    call_command("reset_password", "FRAN", stdout=io.StringIO())
    assert sign_in("fran", "a new phrase").status_code == 302
    assert fran_client.get("/rooms/").status_code == 302
    with pytest.raises(CommandError, match=r"no facilitator called 'eve'. Facilitators: fran"):
        call_command("reset_password", "eve")
