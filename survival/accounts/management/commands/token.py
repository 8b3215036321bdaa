from argparse import ArgumentParser
from typing import Any

from survival.accounts import identity
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Print a new token with which a program acts as a facilitator. It replaces their last."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(identity.new_token(identity.named(options["username"])))
