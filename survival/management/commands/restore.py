from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from survival.serving import backups
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Replace the SQLite database with a backup. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="made by `survival backup`")
        parser.add_argument(
            "--keep-access",
            action="store_true",
            help="let every password, link and seat in the backup work, as when moving computer",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        file, database = options["file"].expanduser(), backups.database_file()
        kept, said = backups.restore(file, database, options["keep_access"])
        self.stdout.write("\n".join(["Restored.", *said]))
        if kept:
            self.stdout.write(
                f"The earlier database is now {kept}\n"
                "Survival deletes it when it next erases anything, and at the latest after 7 days "
                "or the retention period. To keep it, move it out of that folder."
            )
