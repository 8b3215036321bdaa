"""A Redis or a PostgreSQL of one's own, on a free loopback port, with throw-away data."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

STARTING_SECONDS = 60
# Only the empty cluster is left unsynced. The server's commits are durable.
_CLUSTER = ["-D", "data", "-U", "survival", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]


class Service:
    """A program that listens on a port, which it keeps from one start to the next."""

    def __init__(self, command: Sequence[str], port: int, url: str = "", **options: Any) -> None:
        self.command, self.port, self.url, self._options = command, port, url, options

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def start(self) -> None:
        with tempfile.TemporaryFile() as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self._options)
            give_up = time.monotonic() + STARTING_SECONDS
            while not self.answers():
                if self.process.poll() is not None or time.monotonic() > give_up:
                    self.stop()
                    log.seek(0)
                    raise OSError(f"{self.command[0]} did not start: {log.read().decode().strip()}")
                time.sleep(0.05)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.process.send_signal(how)
        self.process.wait()

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres(Service):
    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        """SIGTERM would wait for every client to leave."""
        super().stop(how)

    def answers(self) -> bool:
        import psycopg

        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


def find(program: str) -> str | None:
    """Debian keeps PostgreSQL's programs off the path."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(program, path=os.pathsep.join([*debian, os.environ.get("PATH", "")]))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return int(taken.getsockname()[1])


@contextmanager
def redis(program: str) -> Iterator[Service]:
    port = free_port()
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with (
        tempfile.TemporaryDirectory(prefix="survival-redis-") as folder,
        Service(command, port, f"redis://127.0.0.1:{port}", cwd=folder) as service,
    ):
        yield service


@contextmanager
def postgres(initdb: str) -> Iterator[Postgres]:
    port, program = free_port(), Path(initdb).resolve().with_name("postgres")
    with tempfile.TemporaryDirectory(prefix="survival-postgres-") as folder:
        options: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, options.setdefault("user", "nobody"))
        made = subprocess.run([initdb, *_CLUSTER], capture_output=True, text=True, **options)
        if made.returncode:
            raise OSError(f"initdb failed: {made.stderr.strip()}")
        command = [str(program), "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        url = f"postgres://survival@127.0.0.1:{port}/postgres"
        with Postgres(command, port, url, **options) as service:
            yield service
