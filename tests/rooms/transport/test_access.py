"""Access ends with its reason."""

import asyncio
import json
import subprocess
import sys

import pytest
from django.test import Client
from websockets.asyncio.client import connect

from survival.accounts.identity import new_token
from survival.accounts.models import ApiToken

NEW_FACILITATOR = """
from django.contrib.auth.models import User
from django.test import Client
from survival.accounts.identity import new_token
from survival.rooms.live.opening import open_room
user, client = User.objects.create_user("{name}", password="old"), Client()
client.force_login(user)
print(open_room(user).code, new_token(user), client.cookies["sessionid"].value)
"""
SESSION = "from django.contrib.sessions.models import Session; Session.objects.filter(pk='{key}')"
ENDINGS = {
    "sign_out": (["shell", "-c", SESSION + ".delete()"], {"session"}),
    "expiry": (["shell", "-c", SESSION + ".update(expire_date='2020-01-01T00:00Z')"], {"session"}),
    "new_token": (["token", "{name}"], {"token"}),
    "new_password": (["reset_password", "{name}"], {"session", "token"}),
}


@pytest.mark.parametrize("name", ENDINGS)
async def test_a_dashboard_closes_when_another_process_ends_its_credential(server, name):
    arguments, ended = ENDINGS[name]
    script = NEW_FACILITATOR.format(name=name)
    code, token, key = server.run("shell", "--no-imports", "-c", script).split()
    url = f"{server.url.replace('http', 'ws')}/live/{code}/?role=facilitator"
    proofs = {
        "token": {"Authorization": f"Bearer {token}"},
        "session": {"Cookie": f"sessionid={key}"},
    }
    sockets = {kind: await connect(url, additional_headers=proofs[kind]) for kind in proofs}
    for socket in sockets.values():
        assert "room" in json.loads(await socket.recv())
    command = [sys.executable, "-m", "survival", *(a.format(name=name, key=key) for a in arguments)]
    subprocess.run(command, env=server.environment, input=b"tall ladder\n", check=True)
    for kind in ended:
        await asyncio.wait_for(sockets[kind].wait_closed(), 60)
    assert {kind for kind, socket in sockets.items() if socket.close_code == 4403} == ended
    await asyncio.gather(*(socket.close() for socket in sockets.values()))


def change_password(client, old):
    fields = {"old_password": old, "new_password1": "tall ladder", "new_password2": "tall ladder"}
    return client.post("/account/", {"password": "", **fields}, follow=True)


def test_a_new_password_ends_the_token_the_invitations_and_every_other_sign_in(fran, fran_client):
    elsewhere = Client()
    elsewhere.force_login(fran)
    new_token(fran)
    invitation = fran_client.post("/account/", {"invite": ""}).context["invitation"]
    assert "entered incorrectly" in change_password(fran_client, "wrong").text
    assert ApiToken.objects.exists()
    assert "has been changed" in change_password(fran_client, "correct horse").text
    assert [client.get("/rooms/").status_code for client in (fran_client, elsewhere)] == [200, 302]
    assert (ApiToken.objects.exists(), Client().get(invitation).status_code) == (False, 404)
    assert Client().login(username="fran", password="tall ladder")
