"""One server to a data folder, unless all of them have Redis to tell each other about trades.

Beside the lock, each server leaves a note with its address, and holds a second lock of its own
that tells its note from those that crashed servers left behind.
"""

import glob
import logging
import secrets
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from django.conf import settings

from survival.system import locks, private_files, sqlite_file

logger = logging.getLogger(__name__)

# While a server waits for the exclusive lock, no other can take the shared lock. So the timeout
# for the shared lock must be the longer one.
_ALONE_SECONDS, _SHARED_SECONDS = 0.2, 1
# A server that has just taken the lock has yet to learn its port.
_NOTE_SECONDS = 1


class AlreadyRunning(locks.Taken):
    def __init__(self, what: Path, addresses: list[str]) -> None:
        at = f", at {' and '.join(addresses)}" if addresses else ""
        advice = (
            "Use that server, stop it first, "
            "or give this one its own SURVIVAL_DATA_DIR and database."
        )
        super().__init__(f"Survival is already running on {what}{at}. {advice}")
        self.addresses = addresses


class Claim(ExitStack):
    """Entering it raises an OSError if another server is in the way."""

    def __enter__(self) -> Self:
        self._locks: list[Path] = []
        database = sqlite_file.path()
        with ExitStack() as taken:
            try:
                taken.enter_context(self._take(settings.DATA_DIR / "serve.lock", settings.DATA_DIR))
            except OSError as error:
                if database or isinstance(error, locks.Taken):
                    raise
                # With PostgreSQL and SURVIVAL_SECRET_KEY, the data folder may be read-only.
                logger.warning("A second server on this data folder would go unnoticed: %s", error)
            if database:  # DATABASE_URL can name the same file from another data folder.
                taken.enter_context(self._take(Path(f"{database}.lock"), database))
            self.push(taken.pop_all())
        return self

    def publish(self, address: str) -> None:
        """The address only improves a message, so a failure here does not stop the server."""
        for lock in self._locks:
            with suppress(OSError):
                for note in _notes(lock):
                    if not locks.is_taken(note.with_suffix(".lock")):
                        _remove(note)
                note = lock.with_suffix(f".{secrets.token_hex(4)}.address")
                self.callback(_remove, note)
                self.enter_context(locks.locked(note.with_suffix(".lock"), 0))
                private_files.create(note)
                note.write_text(address, "utf-8")

    def _take(self, lock: Path, what: Path) -> ExitStack:
        shared, taken = bool(settings.REDIS_URL), ExitStack()
        seconds = _SHARED_SECONDS if shared else _ALONE_SECONDS
        try:
            taken.enter_context(locks.locked(lock, seconds, shared))
        except locks.Taken:
            raise AlreadyRunning(what, _addresses(lock)) from None
        self._locks.append(lock)
        return taken


def _addresses(lock: Path) -> list[str]:
    give_up = time.monotonic() + _NOTE_SECONDS
    while True:
        found = set()
        for note in _notes(lock):
            with suppress(OSError):
                if locks.is_taken(note.with_suffix(".lock")) and (text := note.read_text("utf-8")):
                    found.add(text)
        if found or time.monotonic() > give_up:
            return sorted(found)
        time.sleep(0.05)


def _notes(lock: Path) -> list[Path]:
    return list(lock.parent.glob(f"{glob.escape(lock.stem)}.{'[0-9a-f]' * 8}.address"))


def _remove(note: Path) -> None:
    for file in (note, note.with_suffix(".lock")):
        with suppress(OSError):
            file.unlink()
