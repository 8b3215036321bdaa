from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from survival.review.series import choosing
from survival.review.tidy import package
from survival.rooms.models import Room
from survival.system import disk, sqlite_file
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Write any number of rooms to one zip of tidy data."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("codes", nargs="*", metavar="CODE", help="a room's code")
        parser.add_argument("--series", default="", help="every room in this series, too")
        parser.add_argument(
            "--output", type=Path, default=Path(), help="a file, or a folder to write one in"
        )
        parser.add_argument(
            "--names", action="store_true", help="include names, IDs and written answers"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["codes"] or options["series"].strip()):
            raise ValueError("Give the rooms' codes, or --series.")
        rooms = choosing.rooms(Room.objects.all(), options["codes"], options["series"])
        target: Path = options["output"].expanduser()
        if target.is_dir():
            target /= package.FILE_NAME
        if sqlite_file.is_part_of(sqlite_file.path(), target):
            raise ValueError("That is the database itself. Choose another file.")
        disk.write_whole(target, package.parts(rooms, options["names"]))
        self.stdout.write(f"Exported to {target}")
