from argparse import ArgumentParser
from typing import Any

from survival.accounts.identity import named
from survival.system.terminal import TerminalCommand
from survival.team.deactivating import reactivate


class Command(TerminalCommand):
    help = "Let a deactivated facilitator sign in again. What was handed over stays where it is."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        reactivate(user := named(options["username"], even_deactivated=True))
        self.stdout.write(f"{user.username} is active, and keeps their password.")
