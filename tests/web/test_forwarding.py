"""Whose forwarded headers are believed. test_proxy.py has real nginx."""

from io import BytesIO
from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.asgi import ASGIRequest

from survival.accounts import forms, guesses
from survival.accounts.identity import change_password
from survival.rooms.transport import guessing
from survival.rooms.views import lookup
from survival.system import environment
from survival.web import network
from survival.web.forwarding import as_the_visitor_sent
from survival.web.throttle import Throttle

FORWARDED = {
    "x_forwarded_for": "10.9.9.9, 203.0.113.7",
    "x_forwarded_proto": "https",
    "x_forwarded_host": "play.example.org",
}


def arriving(peer="127.0.0.1", host="localhost:8000", **headers):
    sent = [
        (k.replace("_", "-").encode(), v.encode()) for k, v in {"host": host, **headers}.items()
    ]
    scope = {"type": "http", "method": "GET", "path": "/", "client": (peer, 1), "headers": sent}
    return ASGIRequest(as_the_visitor_sent(scope), BytesIO())


def signs_in(request, password):
    return forms.SignInForm(request, {"username": "fran", "password": password}).is_valid()


@pytest.fixture
def public(settings):
    """An https address, with a proxy on a private network that has a public address too."""
    settings.PUBLIC_URL, settings.BEHIND_PROXY = "https://play.example.org", True
    settings.TRUSTED_PROXIES = [ip_network("172.16.0.0/12"), ip_network("198.51.100.1")]


def seen(request):
    return request.META["REMOTE_ADDR"], f"{request.scheme}://{request.get_host()}"


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_proxy_on_this_machine_is_believed_about_the_visitor_that_it_saw(peer):
    assert seen(arriving(peer, **FORWARDED)) == ("203.0.113.7", "https://play.example.org")


def test_another_machine_is_not_believed():
    request = arriving("192.168.1.66", **FORWARDED)
    assert seen(request) == ("192.168.1.66", "http://localhost:8000")
    assert network.client_address(request) == "192.168.1.66"


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("203.0.113.7:5123", "203.0.113.7"),
        ("[2001:db8::7]:5123", "2001:db8::7"),
        ("?", "127.0.0.1"),
    ],
)
def test_a_visitor_is_an_address_without_a_port(written, address):
    assert seen(arriving(x_forwarded_for=written))[0] == address


def test_the_usual_port_is_left_out_as_browsers_leave_it_out():
    assert seen(arriving(host="a.example:443", x_forwarded_proto="https"))[1] == "https://a.example"


def test_a_tunnel_that_adds_no_header_is_known_by_its_own_https_pages_and_no_others():
    assert arriving(host="a.example", origin="https://a.example").is_secure()
    assert arriving(host="a.example", referer="https://a.example/rooms/").is_secure()
    assert not arriving(host="a.example", origin="https://a.example.org").is_secure()


def test_a_visitor_who_claims_to_be_this_computer_is_not_taken_for_it(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.20")
    own, visitor = arriving(), arriving(x_forwarded_for="127.0.0.1")
    assert (network.seems_own(own), network.seems_own(visitor)) == (True, False)
    assert network.client_address(own) != network.client_address(visitor)
    assert network.reachable_origin(own) == ("http://192.168.1.20:8000", "")
    url, warning = network.reachable_origin(visitor)
    assert (url, "leads only to this computer" in warning) == ("http://localhost:8000", True)


def test_made_up_addresses_buy_few_guesses_at_a_password_and_never_shut_the_laptop_out(
    fran, monkeypatch
):
    monkeypatch.setattr(guesses, "_failures", Throttle(1, 10, lambda: 0))
    monkeypatch.setattr(guesses, "_proxied_failures", Throttle(1, 2, lambda: 0))
    for n in range(2):
        assert not signs_in(arriving(x_forwarded_for=f"203.0.113.{n}"), "wrong")
    assert not signs_in(arriving(x_forwarded_for="203.0.113.9"), "correct horse")
    assert signs_in(arriving(), "correct horse")


def test_made_up_addresses_buy_few_guesses_at_a_code_and_never_shut_the_room_out(db, monkeypatch):
    monkeypatch.setattr(guessing, "PROXIED_MISSES_AT_ONCE", 2)
    monkeypatch.setattr(guessing, "PROXIED_MISSES_PER_SECOND", 1e-6)
    monkeypatch.setattr(lookup, "guesses", guessing.Guesses())
    for n in range(2):
        assert lookup.room_by_code(arriving(x_forwarded_for=f"203.0.113.{n}"), "AAAAAA") is None
    with pytest.raises(guessing.TooManyGuesses):
        lookup.room_by_code(arriving(x_forwarded_for="203.0.113.9"), "AAAAAA")
    assert lookup.room_by_code(arriving("192.168.1.66"), "AAAAAA") is None


@pytest.mark.parametrize(
    ("peer", "listed", "visitor"),
    [
        ("172.16.0.2", "203.0.113.7:5123", "203.0.113.7"),
        ("172.16.0.2", "10.9.9.9, 203.0.113.7, 198.51.100.1", "203.0.113.7"),
        ("172.16.0.2", "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        ("::ffff:172.16.0.2", "203.0.113.7, unknown", "::ffff:172.16.0.2"),
        ("127.0.0.1", "203.0.113.7, 127.0.0.1", "203.0.113.7"),
        ("192.168.1.66", "203.0.113.7", "192.168.1.66"),
    ],
)
def test_the_visitor_is_the_last_address_that_is_no_trusted_proxys(public, peer, listed, visitor):
    assert seen(arriving(peer, x_forwarded_for=listed))[0] == visitor


def test_a_proxy_that_is_not_listed_is_named_in_the_log_once(public, caplog):
    for _ in range(2):
        arriving("192.168.1.77", **FORWARDED)
    (said,) = caplog.messages
    assert ("192.168.1.77" in said, "SURVIVAL_TRUSTED_PROXIES" in said) == (True, True)


def test_the_list_of_proxies_takes_only_addresses_and_networks(monkeypatch):
    monkeypatch.setenv("SURVIVAL_TRUSTED_PROXIES", "10.0.0.5, fd00::/8")
    assert list(map(str, environment.trusted_proxies())) == ["10.0.0.5/32", "fd00::/8"]
    monkeypatch.setenv("SURVIVAL_TRUSTED_PROXIES", "10.0.0.5,nginx")
    with pytest.raises(ImproperlyConfigured, match="'nginx' is neither"):
        environment.trusted_proxies()


def test_a_households_ipv6_addresses_are_one_visitor():
    peers = ("2a00:1:2:3::1", "2a00:1:2:3::2", "2a00:1:2:4::1")
    assert len({network.client_address(arriving(peer)) for peer in peers}) == 2


@pytest.mark.parametrize(
    ("peer", "listed"),
    [
        ("192.168.1.66", "203.0.113.{n}"),
        ("172.16.0.2", "203.0.113.{n}, 198.51.100.2"),
        ("172.16.0.2", "203.0.113.{n}"),
    ],
    ids=["it is not listed", "its own address is not listed", "it passes on made-up addresses"],
)
def test_behind_a_wrong_proxy_guesses_are_slowed_and_the_owners_browser_still_signs_in(
    public, fran, client, monkeypatch, peer, listed
):
    client.post("/sign-in/", {"username": "fran", "password": "correct horse"})
    client.post("/sign-out/")
    cookies = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
    monkeypatch.setattr(guesses, "_failures", Throttle(1, 2, lambda: 0))
    monkeypatch.setattr(guesses, "_proxied_failures", Throttle(1, 4, lambda: 0))

    def visit(n, **headers):
        return arriving(peer, x_forwarded_for=listed.format(n=n), **headers)

    assert not any(signs_in(visit(n), "wrong") for n in range(4))
    assert not signs_in(visit(5), "correct horse")
    assert not signs_in(visit(6, cookie=f"known{fran.pk}=made-up"), "correct horse")
    assert signs_in(visit(7, cookie=cookies), "correct horse")
    change_password(fran, "tall ladder")
    assert not signs_in(visit(8, cookie=cookies), "tall ladder")


def test_a_known_browsers_own_guesses_are_slowed_too(fran, client):
    def sign_in(password):
        return client.post("/sign-in/", {"username": "fran", "password": password})

    sign_in("correct horse")
    assert "Too many wrong passwords" in [sign_in("wrong") for _ in range(15)][-1].text


def test_only_an_address_that_could_work_at_home_counts_as_public():
    private = [
        "192.168.1.20:8000",
        "10.0.0.5",
        "100.64.0.1",
        "localhost",
        "laptop",
        "pc.local",
        "[fe80::1]",
    ]
    assert not any(network.is_public(f"http://{host}") for host in private)
    assert network.is_public("https://games.school.example.org")
