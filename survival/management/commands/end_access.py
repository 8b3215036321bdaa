from argparse import ArgumentParser
from typing import Any

from django.db import transaction

from survival.credentials.database import Database
from survival.credentials.restoring import Standing, end_all_but
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "End every password, sign-in, token, link and seat. Run it after pg_restore."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--yes", action="store_true", help="the server is stopped: go ahead")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["yes"]:
            raise ValueError(
                "This shuts everyone out, and cannot be undone. "
                "Stop the server, and run it again with --yes."
            )
        with transaction.atomic():
            said = end_all_but(Standing(), Database.in_service())
        self.stdout.write("\n".join(said))
