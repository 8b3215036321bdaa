from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db import connection

from survival.serving import backups
from survival.system import preflight
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Copy the SQLite database to one checked file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", default=Path(), help="or a folder, for a dated file in it"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        target: Path = options["file"].expanduser()
        if target.is_dir():
            target /= backups.dated("survival")
        database = backups.database_file()
        # Not `needs_database`, which would upgrade it: a backup is what undoes an upgrade.
        preflight.require_database()
        connection.close()
        backups.back_up(database, target)
        self.stdout.write(f"Backed up to {target}")
