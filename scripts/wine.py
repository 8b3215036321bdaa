"""A throw-away Windows under Wine, whose browser only notes the address that it is given."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Windows 10 has this library, and anything written in Rust loads it. Wine 8 lacks it, but has the
# same random number generator under an older name.
_MISSING_LIBRARY = (
    "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
)
_NOT_INHERITED = ("SURVIVAL_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "BROWSER", "DISPLAY", "WINE")


class Wine:
    def __init__(self, folder: Path) -> None:
        if not all(map(shutil.which, ("wine", "wineserver", "ld"))):
            sys.exit("This needs Wine and GNU ld. On Debian: apt-get install wine wine64 binutils")
        self._folder, self._opened = folder, folder / "opened"
        self.drive = folder / "prefix" / "drive_c"
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)},
            "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # Wine's own C runtime lacks functions that NumPy calls, so the bundle's is used.
            # The others would offer to download .NET and Gecko, and add to the desktop's menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        }

    def set_up(self) -> None:
        browser = self._folder / "xdg-open"
        browser.write_text(f'#!/bin/sh\necho "$1" > "{self._opened}"\n')
        browser.chmod(0o700)
        self.run("winecfg", "-v", "win10")
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            (exports := self._folder / "exports.def").write_text(_MISSING_LIBRARY)
            link = ["ld", "-m", "i386pep", "--shared", "--entry", "0", "--output", str(library)]
            subprocess.run([*link, exports], check=True)

    def start(self, *command: str | Path, log: Path) -> subprocess.Popen[bytes]:
        self._opened.write_text("")
        program = self._launch(command)
        with log.open("w") as output:
            subprocess.Popen(["cat"], stdin=program.stdout, stdout=output)
        return program

    def run(self, *command: str | Path) -> str:
        """For a program that prints no more than a pipe holds."""
        with self._launch(command) as program:
            assert program.stdout is not None
            status = program.wait(600)
            # Wine's background processes keep the pipe open, so its end never comes.
            os.set_blocking(program.stdout.fileno(), False)
            said = (program.stdout.read() or b"").decode(errors="replace")
        if status:
            sys.exit(f"{command} failed under Wine:\n{said}")
        return said

    def _launch(self, command: tuple[str | Path, ...]) -> subprocess.Popen[bytes]:
        """Into a pipe, because under Wine 8 Python cannot start if its output is a file."""
        return subprocess.Popen(
            ["wine", *command],
            env=self.environment,
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def opened_address(self) -> str:
        return self._opened.read_text().strip()

    def switch_off(self) -> None:
        """Ends every program on this Windows, and on no other."""
        for action in ("--kill", "--wait"):
            subprocess.run(["wineserver", action], env=self.environment, check=False)
