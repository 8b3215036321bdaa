"""Finishes the erasures that `survival.rooms.store.erasing` has begun, without holding up play.

It deletes their leftover rows or seals them anew, empties the -wal file, which holds earlier
versions of the page with the key, and deletes the databases that restores have set aside.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.db import Error as DatabaseError
from django.db import connection, transaction

from survival.engine import slow_work
from survival.rooms.models import Erasure
from survival.rooms.store import erasing
from survival.system import replaced, sqlite_file
from survival.system.logs import first_line

logger = logging.getLogger(__name__)

SLICES_AT_ONCE = 40
# No commit can start while a checkpoint waits for a reader, so it waits briefly and tries again.
_CHECKPOINT_WAIT_MS = 10
_CHECKPOINT_TRIES = 8
_CHECKPOINT_PAUSE = 0.05

# However many erase or import at once, live rooms wait for one slice at the most.
_turn = threading.Lock()


def erase_deleted_text() -> bool:
    """Call it after the commit, outside any transaction. True if the text has left the disk.

    The server's sweeper takes over whatever is left: the last rows of a very large room, or
    everything if there is an obstacle, such as a backup that is still reading.
    """
    try:
        with slow_work.waiting():
            if not (begun := list(Erasure.objects.order_by("-pk"))):
                return True
            emptied = _do_some_slices(begun)
            if connection.in_atomic_block:
                return False
            _empty_log()
            replaced.delete_all()
            Erasure.objects.filter(pk__in=emptied).delete()
            kept_keys = Erasure.objects.exclude(old_key=None).exists()
    except (DatabaseError, sqlite3.Error, OSError) as obstacle:
        logger.warning("An erasure will be finished later: %s", first_line(obstacle))
        return False
    return not kept_keys


@contextmanager
def short_write() -> Iterator[None]:
    """One slice of a large job, after which live rooms get the database's writer for a while."""
    with _turn:
        began = time.monotonic()
        with transaction.atomic():
            yield
        # SQLite has no queue: a waiting writer sleeps, for about as long as it has waited.
        time.sleep(min(0.002 + 2 * (time.monotonic() - began), 0.2))


def _do_some_slices(begun: list[Erasure]) -> list[int]:
    """Returns the erasures that have no rows left."""
    emptied, allowed = list[int](), SLICES_AT_ONCE
    for erasure in begun[:SLICES_AT_ONCE]:
        for write in erasing.slices(erasure):
            if (allowed := allowed - 1) < 0:
                return emptied
            with short_write():
                write()
        emptied.append(erasure.pk)
    return emptied


def _empty_log() -> None:
    """On a connection of its own, so that its short wait reaches no other query."""
    if sqlite_file.path() is None:
        return
    with _turn, closing(connection.get_new_connection(connection.get_connection_params())) as own:
        own.execute(f"PRAGMA busy_timeout={_CHECKPOINT_WAIT_MS}")
        for _ in range(_CHECKPOINT_TRIES):
            # This one does the copying, and holds up nobody.
            own.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            busy, *_pages = own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                return
            time.sleep(_CHECKPOINT_PAUSE)
    raise sqlite3.OperationalError("another connection is still using the write-ahead log")
