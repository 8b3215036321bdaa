from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from survival.serving import backups
from survival.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Replace the SQLite database with a backup. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="made by `survival backup`")

    def handle(self, *args: Any, **options: Any) -> None:
        kept = backups.restore(options["file"].expanduser(), backups.database_file())
        self.stdout.write(f"Restored. The earlier database is now {kept}" if kept else "Restored.")
