"""A real file system of a few megabytes, in a mount namespace that needs no root to make."""

import errno
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from survival.rehearsal.private import PrivateServer
from tests.programs import require

MOUNT = 'mount -t tmpfs -o size=8m,nr_inodes=64 small "$0" && echo mounted && read -r _'


class SmallDisk:
    """Only programs started through `enter` find it at `folder`. The test finds it at `outside`."""

    def __init__(self, folder, enter, outside):
        self.folder, self.enter, self.outside = folder, enter, outside

    def fill(self):
        with pytest.raises(OSError, match="No space left"):
            (self.outside / "filler").write_bytes(bytes(9 * 2**20))

    def use_up_inodes(self):
        for number in count():
            try:
                (self.outside / f"filler-{number}").touch()
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
                return

    def free(self):
        for filler in self.outside.glob("filler*"):
            filler.unlink()


class ServerBeside(PrivateServer):
    """It sees the small disk. Its log is elsewhere."""

    def __init__(self, disk, folder):
        super().__init__(folder)
        self.disk, self.log = disk, disk.folder.with_name("server.log")

    def _command(self, *arguments):
        return [*self.disk.enter, *super()._command(*arguments)]


@contextmanager
def small_disk(folder):
    unshare, nsenter = require("util-linux", "unshare"), require("util-linux", "nsenter")
    folder.mkdir()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [unshare, "--map-root-user", "--mount", "sh", "-c", MOUNT, folder]
    # The disk lasts as long as this process, which ends when its standard input closes.
    with subprocess.Popen(command, text=True, **pipes) as holder:
        if not holder.stdout.readline():
            pytest.skip(f"This system allows no private mount: {holder.stderr.read().strip()}")
        enter = [nsenter, f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        yield SmallDisk(folder, enter, Path(f"/proc/{holder.pid}/root{folder}"))
