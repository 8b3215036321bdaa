"""Opening a room, and the address that its dashboard gives out."""

import base64
import re

from survival.engine.log import Request
from survival.engine.rounds import commands
from survival.rooms.live.hub import hub
from survival.rooms.seats.commands import AddBots
from survival.rooms.store.ledger import Ledger
from survival.rooms.views import qr
from survival.web import network


def test_a_new_room_can_reuse_a_set_up(fran_client, room):
    hub.perform(room, AddBots(4))
    lead(room, commands.StartRound("bank", 60, {"jokers": True}))
    page = fran_client.post("/rooms/new/", {"like": room.code}, follow=True).context["page"]
    assert page["setup"] == {
        "game": "bank",
        "seconds": 60,
        "setup": {"jokers": True},
        "break_seconds": 0,
    }


def lead(room, command):
    (outcome,) = Ledger(room.pk).commit([Request("facilitator", command, "1", 0)]).outcomes
    assert isinstance(outcome, int)


def dashboard_on_localhost(client, room):
    return client.get(f"/rooms/{room.code}/", headers={"host": "localhost:8000"}).context["page"]


def test_on_localhost_the_qr_code_holds_the_lan_address(fran_client, room, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.20")
    page = dashboard_on_localhost(fran_client, room)
    picture = base64.b64decode(re.sub(".*,", "", page["qr"]))
    assert (picture, page["warning"]) == (qr.svg(f"http://192.168.1.20:8000/join/{room.code}/"), "")


def test_an_open_dashboard_can_ask_again_after_a_change_of_network(fran_client, room, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "10.0.0.7")
    answer = fran_client.get(f"/rooms/{room.code}/?joining", headers={"host": "localhost:8000"})
    assert answer.json()["origin"] == "http://10.0.0.7:8000"


def test_with_no_network_a_warning_says_why_phones_cannot_connect(fran_client, room, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: None)
    assert "not on a network" in dashboard_on_localhost(fran_client, room)["warning"]
    monkeypatch.setenv(network.LISTENING_ON, "127.0.0.1")
    assert "listens only on this computer" in dashboard_on_localhost(fran_client, room)["warning"]


def test_a_room_can_be_locked_after_the_workshop(room, fran_client, client):
    assert "The room is locked" in fran_client.post(f"/rooms/{room.code}/lock/", follow=True).text
    assert "locked" in client.post(f"/join/{room.code}/", {"name": "Late"}).text
    fran_client.post(f"/rooms/{room.code}/lock/", {"unlock": ""})
    assert client.post(f"/join/{room.code}/", {"name": "Late"}).status_code == 302
