from argparse import ArgumentParser
from typing import Any

from survival.accounts.identity import named
from survival.system.terminal import TerminalCommand
from survival.team.deactivating import deactivate


class Command(TerminalCommand):
    help = "End all of a facilitator's access, and hand over what they own. The server may run."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--to", metavar="OTHER", help="who takes over (default: the oldest administrator)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        user = named(options["username"], even_deactivated=True)
        heir, counts = deactivate(user, None if options["to"] is None else named(options["to"]))
        self.stdout.write(f"{user.username} is deactivated, and all their access has ended.")
        if heir and counts:
            self.stdout.write(f"Handed to {heir.username}:")
            for title, count in counts.items():
                self.stdout.write(f"  {title.lower()}: {count}")
        else:
            self.stdout.write("Nothing was handed over.")
        self.stdout.write("Any room that they led needs a new projector link, from its dashboard.")
