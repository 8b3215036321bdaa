import io
import logging
import re
import subprocess
import sys
import threading
from http.client import HTTPConnection

from survival.rehearsal.private import PrivateServer
from survival.system import console


class SelectedConsole(io.StringIO):
    def __init__(self):
        super().__init__()
        self.blocking, self.deselected = threading.Event(), threading.Event()

    def write(self, text):
        self.blocking.set()
        assert self.deselected.wait(60)
        return super().write(text)


def test_lines_wait_for_a_blocked_console_and_those_that_do_not_fit_are_counted(monkeypatch):
    monkeypatch.setattr(console, "WAITING_LINES", 2)
    handler = console.QueuedConsole(screen := SelectedConsole())

    def log(*lines):
        for line in lines:
            handler.handle(logging.makeLogRecord({"msg": line}))

    log("a")
    screen.blocking.wait(60)
    log("b", "c", "d", "e")
    screen.deselected.set()
    handler.flush()
    log("f")
    handler.flush()
    lost = "2 lines were lost while the console was blocked."
    assert screen.getvalue().splitlines() == ["a", "b", "c", lost, "f"]


def test_a_server_whose_console_is_blocked_goes_on_answering_and_can_be_stopped(migrated, tmp_path):
    public = {"SURVIVAL_PUBLIC_URL": "http://play.test"}
    environment = PrivateServer(migrated(tmp_path), public).environment
    command = [sys.executable, "-m", "survival", "serve", "--host", "127.0.0.1", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as server:
        try:
            port = int(re.search(r"port (\d+)", server.stdout.readline())[1])
            browser = HTTPConnection("127.0.0.1", port, timeout=60)
            # Each wrong host is logged. Nobody reads the pipe, which holds 64 kB.
            for number in range(40):
                browser.request("GET", "/", headers={"Host": f"{'x' * 8000}{number}.test"})
                with browser.getresponse() as response:
                    assert (response.status, bool(response.read())) == (400, True)
            server.terminate()
            assert server.wait(60) == 0
            assert 0 < server.stderr.read().count("SURVIVAL_PUBLIC_URL") < 40
        finally:
            server.kill()
