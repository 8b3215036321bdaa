"""Headless Firefox, driven by WebDriver BiDi, which it speaks without a driver."""

import json
import re
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.other_browsers.processes import PATIENCE, running, until
from tests.programs import require

_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.trr.mode": 5,
    "network.dns.disablePrefetch": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # One process for all pages starts sooner.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}


@contextmanager
def firefox(home, proxy):
    program = require("firefox-esr", "firefox-esr", "firefox")
    preferences = {**_PREFERENCES, "network.proxy.socks_port": proxy}
    (home / "user.js").write_text(
        "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items())
    )
    command = [program, "--headless", "--profile", str(home), "--remote-debugging-port", "0"]
    with running(command, home, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1") as output:
        address = until(lambda: re.search(r"listening on (ws://\S+)\n", output()), output)[1]
        with connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None) as socket:
            yield Firefox(socket)


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self._call("session.new", capabilities={})

    def new_window(self, width, height):
        window = self._call("browsingContext.create", type="window")["context"]
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=window, viewport=size)
        return window

    def visit(self, window, url):
        self._call("browsingContext.navigate", context=window, url=url, wait="complete")

    def evaluate(self, window, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": window},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def act(self, window, source):
        self._call("input.performActions", context=window, actions=[source])

    def screenshot(self, window):
        return self._call("browsingContext.captureScreenshot", context=window)["data"]

    def _call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]
