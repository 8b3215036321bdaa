"""deploy/nginx.conf as it is shipped, with only its name, ports and paths filled in."""

import json
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from survival.rehearsal.bench.services import Service, free_port
from survival.rehearsal.private import private_server
from tests.faults.fixtures import wait_for
from tests.programs import require

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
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


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    nginx, openssl = require("nginx", "nginx"), require("openssl", "openssl")
    folder, secure, plain = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    subprocess.run([openssl, *CERTIFICATE.split()], cwd=folder, check=True, capture_output=True)
    origin = f"https://localhost:{secure}"
    with private_server({"SURVIVAL_PUBLIC_URL": origin}) as server:
        config = SHIPPED.read_text()
        for shipped, ours in {
            "/etc/letsencrypt/live/play.example.org": folder,
            "/var/log/nginx": folder,
            "play.example.org": "localhost",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443": f"listen 127.0.0.1:{secure}",
        }.items():
            assert shipped in config
            config = config.replace(shipped, str(ours))
        (folder / "survival.conf").write_text(config)
        (folder / "nginx.conf").write_text(MAIN)
        command = [nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
        with Service(command, secure):
            yield SimpleNamespace(
                origin=origin,
                secure=secure,
                plain=plain,
                trust=ssl.create_default_context(cafile=folder / "fullchain.pem"),
                token=server.site().token,
                log=folder / "survival.log",
            )


def fetch(proxy, path, body=None, **headers):
    headers = {"Authorization": f"Bearer {proxy.token}", **headers}
    if isinstance(body, dict):
        body, headers["Content-Type"] = json.dumps(body), "application/json"
    with closing(HTTPSConnection("localhost", proxy.secure, context=proxy.trust)) as https:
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
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert f"wss://localhost:{proxy.secure}" in page.headers["Content-Security-Policy"]
    assert {"Secure" in cookie for cookie in page.headers.get_all("Set-Cookie")} == {True}


def test_the_projector_shows_the_public_address_and_its_link_stays_out_of_the_log(proxy):
    look = fetch(proxy, f"/live/{new_room(proxy)}/?role=facilitator", {"type": "look"})
    key = json.loads(look.text)["room"]["links"][0]["token"]
    assert f'"{proxy.origin}"' in fetch(proxy, f"/tv/{key}/").text
    assert fetch(proxy, "/nowhere/").status == 404
    wait_for(lambda: " 404 " in proxy.log.read_text())
    assert key not in proxy.log.read_text()


def test_only_an_import_may_be_large(proxy):
    assert fetch(proxy, "/sign-in/", b"x" * 200_000).status == 413
    assert fetch(proxy, "/rooms/import/", b"x" * 2_000_000).status != 413


def test_plain_http_leads_to_https(proxy):
    with closing(HTTPConnection("127.0.0.1", proxy.plain)) as http:
        http.request("GET", "/join/ACDEFH/", headers={"Host": "localhost"})
        assert http.getresponse().headers["Location"] == "https://localhost/join/ACDEFH/"
