"""Starting a browser's programs, and waiting for them."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

PATIENCE = 60


def until(look, describe):
    """The first true value of `look()`."""
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < give_up, describe()
        time.sleep(0.05)
    return found


@contextmanager
def running(command, home, **environment):
    """Runs with a home of its own, and ends with all its children. Gives a reader of its output."""
    log = home / f"{command[0].rpartition('/')[2]}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **environment},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield log.read_text
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)
