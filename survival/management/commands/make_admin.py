from argparse import ArgumentParser
from typing import Any

from survival.accounts import administrators
from survival.accounts.identity import named
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Make a facilitator an administrator. Use it when the only one has left."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        administrators.appoint(user := named(options["username"]))
        self.stdout.write(f"{user.username} is an administrator.")
