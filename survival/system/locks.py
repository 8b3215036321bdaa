"""An empty SQLite database serves as a file lock that every system has and a crash releases.

Not `filelock`: its shared lock needs hard links in a folder that others can write to, as on exFAT,
and its plain one cannot see the lock of a running server of an earlier release.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from survival.system import private_files


class Taken(OSError):
    """Another process has the lock."""


@contextmanager
def locked(file: Path, seconds: float, shared: bool = False) -> Iterator[None]:
    """Waits up to `seconds`. Any number can have a `shared` lock, while nobody has it alone."""
    private_files.create(file)
    private_files.restrict(file)
    with ExitStack() as stack:
        try:
            lock = sqlite3.connect(file, timeout=seconds, isolation_level=None)
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode=MEMORY")  # A journal would need room on the disk.
            lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Taken(f"Another process has the lock {file}.") from None
            raise OSError(f"The lock {file} cannot be taken: {error}.") from None
        yield


def is_taken(file: Path) -> bool:
    """Whether another process has the lock to itself."""
    try:
        with locked(file, 0, shared=True):
            return False
    except Taken:
        return True
