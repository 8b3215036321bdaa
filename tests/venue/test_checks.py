"""The venue check's bounds. tests/browser/test_venue.py has it from end to end."""

from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from survival.rooms.models import Seat
from survival.venue import checks
from survival.venue.echo import MOST_ANSWERS, echo
from survival.venue.models import VenueCheck
from survival.web.throttle import Throttle


def page_of(client, host="192.168.1.20:8000"):
    return client.get("/venue/?result", headers={"host": host}).json()


@pytest.fixture
def path(fran_client):
    return urlsplit(page_of(fran_client)["address"]).path


def report(path, message):
    return Client().post(f"/live{path}", message, "application/json").status_code


def test_a_result_takes_no_seat_and_belongs_to_one_address_and_the_latest_phone(fran_client, path):
    Client().get(path, REMOTE_ADDR="192.168.1.66")
    assert report(path, {"transport": "polling", "milliseconds": 640}) == 200
    found = page_of(fran_client)["phone"]
    assert (found["transport"], found["milliseconds"], found["on_server"]) == (
        "polling",
        640,
        False,
    )
    assert page_of(fran_client, "10.0.0.7:8000")["phone"] is None
    Client().get(path)
    found = page_of(fran_client)["phone"]
    assert (found["transport"], found["on_server"], Seat.objects.count()) == ("", True, 0)


def test_a_malformed_report_is_refused(path):
    wrong = ["[", b'{"transport": "\xff"}', {"transport": "pigeon"}, {"milliseconds": 10**12}]
    assert {report(path, message) for message in wrong} == {400}
    assert report("/venue/%00/", {}) == 404


def test_an_old_link_stops_working_and_the_open_page_gets_a_new_one(fran_client, path):
    VenueCheck.objects.update(expires=timezone.now())
    assert (Client().get(path).status_code, report(path, {})) == (404, 404)
    assert path not in page_of(fran_client)["address"]
    assert VenueCheck.objects.count() == 1


def test_a_facilitator_has_few_checks_and_each_has_few_uses(fran_client, path, monkeypatch):
    monkeypatch.setattr(checks, "uses", Throttle(1, 2, lambda: 0))
    assert [report(path, {}) for _ in range(3)] == [200, 200, 429]
    assert Client().get(path).status_code == 429
    for n in range(8):
        page_of(fran_client, f"10.0.0.{n}")
    assert VenueCheck.objects.count() == 5


@pytest.fixture
def token(transactional_db, fran):
    return checks.current(fran, "http://venue.test").token


async def test_the_socket_answers_a_few_times_and_only_for_a_check(token):
    async def answers(token):
        sent = []

        async def receive():
            return {"type": "websocket.receive"}

        async def send(event):
            sent.append(event["type"].removeprefix("websocket."))

        await echo({"url_route": {"kwargs": {"token": token}}}, receive, send)
        return sent

    assert await answers(token) == ["accept", *["send"] * MOST_ANSWERS, "close"]
    assert await answers("another") == ["close"]
