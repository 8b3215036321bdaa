"""A real server of one's own, on loopback, with throw-away data."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from survival.rehearsal.client import Site

STARTING_SECONDS = 60
FACILITATOR = "rehearsal"
_NOT_INHERITED = ("SURVIVAL_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
_NEW_FACILITATOR = (
    "from django.contrib.auth.models import User; from survival.accounts import identity; "
    f"print(identity.new_token(User.objects.get_or_create(username={FACILITATOR!r})[0]))"
)


class PrivateServer:
    """It keeps its port and its data from one start to the next."""

    def __init__(
        self, folder: Path, environment: Mapping[str, str] = {}, arguments: Sequence[str] = ()
    ) -> None:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        self.environment = {**inherited, "SURVIVAL_DATA_DIR": str(folder), **environment}
        self.folder, self.arguments, self.port = folder, arguments, 0
        self.log = folder / f"server-{id(self)}.log"

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        serve = ["serve", "--host", "127.0.0.1", "--port", str(self.port), *self.arguments]
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                self._command(*serve), env=self.environment, stdout=log, stderr=log
            )
        give_up = time.monotonic() + STARTING_SECONDS
        while not (found := re.search(r"Listening on \S+ port (\d+)\.", self.log.read_text())):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.stop()
                raise OSError(f"The private server did not start: {self.log.read_text().strip()}")
            time.sleep(0.05)
        self.port = int(found[1])

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def run(self, *arguments: str) -> str:
        """Run `survival ARGUMENTS` on this server's data."""
        done = subprocess.run(
            self._command(*arguments), env=self.environment, capture_output=True, text=True
        )
        if done.returncode:
            raise OSError(done.stderr.strip())
        return done.stdout

    def site(self) -> Site:
        token = self.run("shell", "--no-imports", "--command", _NEW_FACILITATOR)
        return Site(self.url, token.strip())

    def _command(self, *arguments: str) -> list[str]:
        return [sys.executable, "-m", "survival", *arguments]


@contextmanager
def private_server(
    environment: Mapping[str, str] = {}, arguments: Sequence[str] = ()
) -> Iterator[PrivateServer]:
    # Windows refuses to delete a file that a process has only just let go of.
    with tempfile.TemporaryDirectory(prefix="survival-", ignore_cleanup_errors=True) as folder:
        server = PrivateServer(Path(folder), environment, arguments)
        server.start()
        try:
            yield server
        finally:
            server.stop()
