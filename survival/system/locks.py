"""An empty SQLite database serves as a file lock that every system has and a crash releases."""

import sqlite3
from pathlib import Path

from survival.system import private_files


class Held(OSError):
    """Another process has the lock."""


def take(file: Path, seconds: float, shared: bool = False) -> sqlite3.Connection:
    """Waits up to `seconds`. The lock is held until the connection is closed."""
    private_files.create(file)
    private_files.restrict(file)
    lock = None
    try:
        lock = sqlite3.connect(file, timeout=seconds, isolation_level=None)
        lock.execute("PRAGMA journal_mode=MEMORY")  # A journal file would need room on the disk.
        lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        if lock:
            lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Held(f"Another process holds the lock {file}.") from None
        raise OSError(f"The lock {file} cannot be taken: {error}.") from None
    return lock


def is_held(file: Path) -> bool:
    """Whether another process has the lock to itself."""
    try:
        take(file, 0, shared=True).close()
    except Held:
        return True
    return False
