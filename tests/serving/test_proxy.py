"""deploy/nginx.conf as it is shipped, with only its name, ports and paths filled in."""

import json
import re
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from survival.rehearsal.bench.services import Service, free_port
from survival.rooms.views import qr
from tests.faults.fixtures import wait_for
from tests.programs import require

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
AS_SHIPPED = "proxy_set_header Host $http_host;"
WITHOUT_PORT = "proxy_set_header Host $host;"
# What VS Code's tunnel does. It leaves the Origin of any other site as it is.
AS_LOCALHOST = """
set $origin $http_origin;
if ($http_origin = "https://$http_host") { set $origin http://localhost:8000; }
proxy_set_header Host localhost:8000;
proxy_set_header Origin $origin;
proxy_set_header X-Forwarded-Host $http_host;
"""
PERMIT = "from survival.people.lists import uploads; print(uploads.permit())"
PHONE_SECONDS = 6
# Half of what nginx waits for a connection by default.
PATIENCE = 30
MAIN = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include survival.conf;
}
"""
CERTIFICATE = (
    "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -days 1 "
    "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
)


@contextmanager
def nginx_before(folder, ports, secure, host=AS_SHIPPED):
    nginx, openssl, plain = require("nginx", "nginx"), require("openssl", "openssl"), free_port()
    subprocess.run([openssl, *CERTIFICATE.split()], cwd=folder, check=True, capture_output=True)
    config = SHIPPED.read_text()
    for shipped, ours in {
        "/etc/letsencrypt/live/play.example.org": folder,
        "/var/log/nginx": folder,
        "play.example.org": "localhost",
        "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{port};" for port in ports),
        AS_SHIPPED: host,
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443": f"listen 127.0.0.1:{secure}",
    }.items():
        assert shipped in config
        config = config.replace(shipped, str(ours))
    (folder / "survival.conf").write_text(config)
    (folder / "nginx.conf").write_text(MAIN)
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    # The websocket client reads on one thread while it writes on another, and can lose its request
    # among the tickets that TLS 1.3 sends after the handshake.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2
    with Service([nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"], secure):
        yield SimpleNamespace(
            origin=f"https://localhost:{secure}",
            secure=secure,
            plain=plain,
            trust=trust,
            log=folder / "survival.log",
        )


@pytest.fixture(scope="module")
def proxy(serving, tmp_path_factory):
    secure = free_port()
    with (
        serving({"SURVIVAL_PUBLIC_URL": f"https://localhost:{secure}"}) as server,
        nginx_before(tmp_path_factory.mktemp("nginx"), [server.port], secure) as running,
    ):
        running.token, running.upstream = server.site().token, server.port
        running.permit = server.run("shell", "--no-imports", "--command", PERMIT).strip()
        yield running


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory, server, site):
    """The same nginx, before a server that has been told nothing about it."""
    with nginx_before(tmp_path_factory.mktemp("tunnel"), [server.port], free_port()) as running:
        running.token = site.token
        yield running


@pytest.fixture
def dead_machine():
    """A port that neither accepts nor refuses, because its backlog is full."""
    with socket.create_server(("127.0.0.1", 0), backlog=1) as listener, ExitStack() as waiting:
        address = listener.getsockname()
        for _ in range(16):
            try:
                waiting.enter_context(socket.create_connection(address, timeout=0.3))
            except TimeoutError:
                break
        else:
            pytest.fail("The backlog never filled.")
        yield address[1]


def fetch(proxy, path, body=None, **headers):
    headers = {"Authorization": f"Bearer {proxy.token}", **headers}
    if isinstance(body, dict):
        body, headers["Content-Type"] = json.dumps(body), "application/json"
    https = HTTPSConnection("localhost", proxy.secure, timeout=PATIENCE, context=proxy.trust)
    with closing(https):
        https.request("GET" if body is None else "POST", path, body, headers)
        response = https.getresponse()
        return SimpleNamespace(
            status=response.status, headers=response.headers, text=response.read().decode()
        )


def new_room(proxy):
    return json.loads(fetch(proxy, "/api/rooms/", {}).text)["code"]


def dashboard(proxy, code, origin):
    url = f"wss://localhost:{proxy.secure}/live/{code}/?role=facilitator"
    headers = {"Authorization": f"Bearer {proxy.token}"}
    return connect(url, ssl=proxy.trust, origin=origin, additional_headers=headers, proxy=None)


def test_a_command_travels_over_a_secure_websocket_and_over_https(proxy):
    code = new_room(proxy)
    with dashboard(proxy, code, proxy.origin) as socket:
        socket.send(json.dumps({"id": "1", "type": "room.lock"}))
        while "reply" not in (frame := json.loads(socket.recv(60))):
            pass
    assert frame["reply"]["ok"]
    look = fetch(proxy, f"/live/{code}/?role=facilitator", {"type": "look"}, Origin=proxy.origin)
    assert json.loads(look.text)["room"]["locked"]


def test_a_socket_from_another_site_is_turned_away(proxy):
    with dashboard(proxy, new_room(proxy), "https://elsewhere.example") as socket:
        assert "another site" in json.loads(socket.recv(60))["bye"]["message"]


def test_pages_know_that_they_are_secure(proxy):
    page = fetch(proxy, f"/join/{new_room(proxy)}/")
    assert page.status == 200
    assert re.fullmatch(r"max-age=\d+", page.headers["Strict-Transport-Security"])
    assert f"wss://localhost:{proxy.secure}" in page.headers["Content-Security-Policy"]
    assert {"Secure" in cookie for cookie in page.headers.get_all("Set-Cookie")} == {True}


def test_the_projector_shows_the_public_address_and_its_link_stays_out_of_the_log(proxy):
    look = fetch(proxy, f"/live/{new_room(proxy)}/?role=facilitator", {"type": "look"})
    key = json.loads(look.text)["room"]["links"][0]["token"]
    assert f'"{proxy.origin}"' in fetch(proxy, f"/tv/{key}/").text
    assert fetch(proxy, "/nowhere/").status == 404
    wait_for(lambda: " 404 " in proxy.log.read_text())
    assert key not in proxy.log.read_text()


def cookies_of(page):
    return "; ".join(cookie.partition(";")[0] for cookie in page.headers.get_all("Set-Cookie"))


def test_with_no_settings_a_phone_joins_through_a_proxy_and_only_from_its_own_site(tunnel):
    code = new_room(tunnel)
    form = fetch(tunnel, f"/join/{code}/")
    assert f"wss://localhost:{tunnel.secure}" in form.headers["Content-Security-Policy"]
    assert {"Secure" in cookie for cookie in form.headers.get_all("Set-Cookie")} == {True}
    # The name may be a tunnel's, and somebody else's tomorrow.
    assert "Strict-Transport-Security" not in form.headers

    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form.text)[1]
    typed, cookie = f"name=Ana&csrfmiddlewaretoken={token}", {"Cookie": cookies_of(form)}
    headers = {"Content-Type": "application/x-www-form-urlencoded", **cookie}
    for origin, status in (("https://elsewhere.example", 403), (tunnel.origin, 302)):
        assert fetch(tunnel, f"/join/{code}/", typed, Origin=origin, **headers).status == status

    def first_frame(origin):
        url, how = f"wss://localhost:{tunnel.secure}/live/{code}/", {"ssl": tunnel.trust}
        with connect(url, origin=origin, additional_headers=cookie, proxy=None, **how) as socket:
            return socket.recv(60)

    assert '"Ana"' in first_frame(tunnel.origin)
    assert "another site" in first_frame("https://elsewhere.example")


def test_with_no_settings_the_qr_code_is_the_public_one_whatever_a_stranger_has_sent(tunnel):
    code = new_room(tunnel)
    look = fetch(tunnel, f"/live/{code}/?role=facilitator", {"type": "look"})
    wall = f"/tv/{json.loads(look.text)['room']['links'][0]['token']}/?joining"
    for path in (f"/join/{code}/", wall):
        assert fetch(tunnel, path, Host="stranger.example").status == 200
    shown = fetch(tunnel, wall, Host="play.example.org", **{"X-Forwarded-Host": "stranger.example"})
    assert json.loads(shown.text) == {
        "origin": "https://play.example.org",
        "qr": qr.data_uri(f"https://play.example.org/join/{code}/"),
        "public": True,
        "warning": "",
    }


def joins(proxy, host):
    """The answer to the form that asks for a name, and the first frame of the socket."""
    path, site = f"/join/{new_room(proxy)}/", {"Host": host, "Origin": f"https://{host}"}
    form = fetch(proxy, path, Host=host)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form.text)[1]
    cookie, kind = {"Cookie": cookies_of(form)}, "application/x-www-form-urlencoded"
    typed = f"name=Ana&csrfmiddlewaretoken={token}"
    answer = fetch(proxy, path, typed, **site, **cookie, **{"Content-Type": kind})
    with connect(
        f"wss://{host}{path.replace('join', 'live')}",
        sock=socket.create_connection(("127.0.0.1", proxy.secure)),
        ssl=proxy.trust,
        server_hostname="localhost",
        origin=site["Origin"],
        additional_headers=cookie,
    ) as live:
        return answer, live.recv(60)


def test_a_tunnel_that_rewrites_the_origin_to_localhost_works(server, site, tmp_path):
    with nginx_before(tmp_path, [server.port], free_port(), AS_LOCALHOST) as tunnel:
        tunnel.token = site.token
        answer, frame = joins(tunnel, "tunnel.example")
        assert (answer.status, '"Ana"' in frame) == (302, True)
        with dashboard(tunnel, new_room(tunnel), "https://elsewhere.example") as socket:
            assert "another site" in socket.recv(60)


def test_a_proxy_that_drops_the_port_is_told_the_setting_with_which_it_works(
    server, site, proxy, tmp_path
):
    with nginx_before(tmp_path, [server.port], free_port(), WITHOUT_PORT) as unset:
        unset.token = site.token
        answer, frame = joins(unset, "play.example.org:8443")
    for said in (answer.text, json.loads(frame)["bye"]["message"]):
        assert "https://play.example.org:8443 is not play.example.org." in said
        assert "SURVIVAL_PUBLIC_URL" in said
    with nginx_before(tmp_path, [proxy.upstream], free_port(), WITHOUT_PORT) as told:
        told.token = proxy.token
        answer, frame = joins(told, f"localhost:{proxy.secure}")
    assert (answer.status, '"Ana"' in frame) == (302, True)
    assert f"wss://localhost:{proxy.secure}" in answer.headers["Content-Security-Policy"]


def test_only_an_import_may_be_large(proxy):
    assert fetch(proxy, "/sign-in/", b"x" * 200_000).status == 413
    # Django has read it, and misses the form's token.
    assert fetch(proxy, "/rooms/import/", b"x" * 2_000_000).status == 403


@pytest.mark.parametrize("action", ["preview", "save"])
def test_a_list_of_5_mb_passes_with_the_permit_of_a_facilitators_page(proxy, action):
    path = f"/lists/{action}/?permit={proxy.permit}"
    # Django has read it, and misses the form's token.
    assert fetch(proxy, path, b"x" * (5 * 2**20 + 1000)).status == 403


def test_plain_http_leads_to_https(proxy):
    with closing(HTTPConnection("127.0.0.1", proxy.plain)) as http:
        http.request("GET", "/join/ACDEFH/", headers={"Host": "localhost"})
        assert http.getresponse().headers["Location"] == "https://localhost/join/ACDEFH/"


def test_nginx_moves_on_from_a_dead_machine_before_a_phone_gives_up(proxy, dead_machine, tmp_path):
    (seconds,) = re.findall(r"proxy_connect_timeout (\d+)s;", SHIPPED.read_text())
    assert int(seconds) <= PHONE_SECONDS / 2
    with nginx_before(tmp_path, [dead_machine, proxy.upstream], free_port()) as both:
        both.token = proxy.token
        # They take turns, so one of these goes to the dead machine first.
        assert [fetch(both, "/api/rooms/", {}).status for _ in range(2)] == [201, 201]
