"""What the server answers before Django sees a request."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from survival.engine import limits
from survival.serving.connections import BODY_BYTES


@pytest.fixture
def http(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        yield connection


def test_health_answers_whatever_the_host(http):
    http.request("GET", "/health/", headers={"Host": "not a host name"})
    response = http.getresponse()
    assert (response.status, json.load(response)) == (200, {"status": "ok", "database": True})


@pytest.mark.parametrize(
    ("path", "length", "limit"),
    [
        ("/sign-in/", BODY_BYTES + 1, "128 kB"),
        ("/rooms/import/", 2 * limits.UPLOAD_BYTES, "100 MB"),
    ],
)
def test_a_body_that_is_too_large_is_refused_before_any_of_it_is_sent(http, path, length, limit):
    http.request("POST", path, headers={"Content-Length": str(length)})
    response = http.getresponse()
    assert response.status == 413
    assert limit in response.read().decode()


def test_a_client_that_sends_it_all_first_still_hears_why(http):
    http.request("POST", "/sign-in/", b"x" * 5_000_000)
    assert http.getresponse().status == 413


def test_a_body_of_unstated_length_is_refused_once_it_is_too_large(http):
    http.request("POST", "/sign-in/", iter([b"x" * BODY_BYTES, b"x"]))
    assert http.getresponse().status == 413


def test_an_upload_of_ordinary_size_reaches_the_application(http):
    http.request("POST", "/rooms/import/", b"x" * 10 * BODY_BYTES)
    assert "Content-Security-Policy" in http.getresponse().headers
