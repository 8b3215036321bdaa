"""Logging that never waits for the console.

Windows blocks whoever writes to a console while text in it is selected. Ctrl+S in a terminal and
a pipe that nobody reads do the same. If the event loop were the writer, every phone would freeze.
"""

import logging
import queue
import sys
import threading
from contextlib import suppress
from typing import TextIO

WAITING_LINES = 1_000
FLUSH_SECONDS = 2


class QueuedConsole(logging.Handler):
    """A thread does the writing. Lines that find its queue full are counted and dropped."""

    def __init__(self, stream: TextIO | None = None) -> None:
        super().__init__()
        self._stream = stream or sys.stderr
        # An event in the queue is set once all the lines before it are written.
        self._waiting = queue.SimpleQueue[str | threading.Event]()
        self._dropped = 0
        self._writer = threading.Thread(target=self._write_forever, name="console", daemon=True)

    def emit(self, record: logging.LogRecord) -> None:
        if self._writer.ident is None:
            self._writer.start()
        if self._waiting.qsize() >= WAITING_LINES:
            self._dropped += 1
            return
        try:
            line = self.format(record)
        except Exception as error:  # `handleError` would write to the console from this thread.
            line = f"A line from {record.pathname}:{record.lineno} cannot be logged: {error!r}"
        if self._dropped:
            self._waiting.put(f"{self._dropped} lines were lost while the console was blocked.")
            self._dropped = 0
        self._waiting.put(line)

    def flush(self) -> None:
        """Python calls this at exit, so that the last lines are seen."""
        if self._writer.is_alive():
            self._waiting.put(written := threading.Event())
            written.wait(FLUSH_SECONDS)

    def _write_forever(self) -> None:
        while True:
            if isinstance(line := self._waiting.get(), threading.Event):
                line.set()
                continue
            with suppress(OSError, ValueError):  # The console is closed, or its disk is full.
                self._stream.write(f"{line}\n")
                self._stream.flush()
