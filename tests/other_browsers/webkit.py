"""WebKitGTK on a virtual screen, driven by WebDriver."""

import json
import re
import socket
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.other_browsers.processes import PATIENCE, running, until
from tests.programs import require

# WebKitGTK's web process has a desktop's services to look for, and no graphics card here.
_ALONE = {
    "NO_AT_BRIDGE": "1",
    "GSETTINGS_BACKEND": "memory",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


@contextmanager
def webkit(home, proxy):
    driver, xvfb = require("webkit2gtk-driver", "WebKitWebDriver"), require("xvfb", "Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
    with running(screen, home) as output:
        display = until(lambda: re.search(r"^\d+$", output(), re.M), output)[0]
        command = [driver, f"--port={port}", "--host=127.0.0.1"]
        # WebDriver's own setting for a SOCKS proxy is ignored for http addresses.
        route = {f"{kind}_proxy": f"socks5://127.0.0.1:{proxy}" for kind in ("http", "https")}
        route["no_proxy"] = "127.0.0.1"  # The driver reaches the browser there.
        with running(command, home, DISPLAY=f":{display}", **route, **_ALONE) as output:
            browser = WebKit(port)
            until(browser.is_listening, output)
            browser.start()
            yield browser


class WebKit:
    def __init__(self, port):
        self.port, self.session, self.current = port, "", None

    def is_listening(self):
        with suppress(ConnectionError):
            return self._call("GET", "/status")

    def start(self):
        started = self._call("POST", "/session", capabilities={"alwaysMatch": {}})
        self.session = f"/session/{started['sessionId']}"

    def new_window(self, width, height):
        window = self._call("POST", "/window/new", type="window")["handle"]
        bars = self.evaluate(window, "outerHeight - innerHeight")
        self._in(window, "POST", "/window/rect", width=width, height=height + bars)
        return window

    def visit(self, window, url):
        self._in(window, "POST", "/url", url=url)

    def evaluate(self, window, expression):
        return self._in(window, "POST", "/execute/sync", script=f"return {expression}", args=[])

    def act(self, window, source):
        self._in(window, "POST", "/actions", actions=[source])

    def screenshot(self, window):
        return self._in(window, "GET", "/screenshot")

    def _in(self, window, method, path, **body):
        if window != self.current:
            self._call("POST", "/window", handle=window)
            self.current = window
        return self._call(method, path, **body)

    def _call(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, self.session + path, json.dumps(body) if body else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value
