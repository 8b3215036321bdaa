import logging
import re
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest
from django.urls import URLResolver, get_resolver

from survival.rehearsal.client import Refused, Site
from survival.rooms import codes
from survival.system import logs
from tests.faults.fixtures import wait_for


@pytest.mark.parametrize(
    "line",
    [
        *(f"GET /{kind}/s3cret/" for kind in ("welcome", "tv", "seat", "cohost", "shared")),
        "GET /sign-in/?next=%2Fcohost%2Fs3cret%2F",
        "GET /live/ACDEFH/?role=projector&key=s3cret",
        "Authorization: Bearer s3cret",
        "redis://:s3cret@cache:6379",
        "postgres://me:s3@cret@db/survival",
    ],
)
def test_a_secret_is_taken_out(line):
    assert logs.redact(line).count("[secret]") == 1
    assert "s3" not in logs.redact(line)


def routes(resolver, above="/"):
    for each in resolver.url_patterns:
        route = f"{above}{each.pattern}"
        yield from routes(each, route) if isinstance(each, URLResolver) else [route]


def test_no_route_with_a_token_in_it_gives_the_token_away():
    token = codes.new_link_token()
    secret = [route for route in routes(get_resolver()) if "token>" in route]
    assert {"/banker/<token>/", "/games/knockmdown/try/<token>/"} < set(secret)
    for route in (*secret, "/live/<token>/", "/live/<token>/?role=banker"):
        path = re.sub(r"<[^>]*token>", token, route)
        for line in (f"Not Found: {path}", f"GET /sign-in/?next={quote(path, safe='')}"):
            assert token not in logs.redact(line), route


@pytest.mark.parametrize(
    "line",
    [
        "Service Unavailable: /rooms/ACDEFH/seats/3/ at http://127.0.0.1:8000/",
        'File "survival/rooms/live/broadcasting.py", line 98, in admit',
    ],
)
def test_an_ordinary_line_is_left_alone(line):
    assert logs.redact(line) == line


def test_a_line_that_repeats_is_written_only_now_and_then(monkeypatch):
    repeats, now = logs.Repeats(), logs.time.monotonic()
    lines = [logging.makeLogRecord({"msg": text}) for text in ("full", "full", "locked")]
    assert [repeats.filter(line) for line in lines] == [True, False, True]
    monkeypatch.setattr(logs.time, "monotonic", lambda: now + logs.QUIET_SECONDS + 1)
    assert repeats.filter(lines[0])


def test_a_request_for_another_host_is_one_line_that_names_the_setting(client, settings, caplog):
    settings.ALLOWED_HOSTS = ["play.example.org"]
    assert client.get("/", headers={"Host": "other.example.org"}).status_code == 400
    assert "'other.example.org'. It does not match SURVIVAL_PUBLIC_URL." in caplog.text
    assert "Traceback" not in caplog.text


def test_djangos_own_error_lines_hide_a_secret_link(launch):
    server = launch()
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database:
        database.execute("DROP TABLE rooms_link")
    with pytest.raises(Refused, match="503"):
        Site(server.url, "").call("/tv/ACDEFHJKMNPRTWXY/")
    wait_for(lambda: "/tv/[secret]/" in server.log.read_text())
    assert "ACDEFHJKMNPRTWXY" not in server.log.read_text()
