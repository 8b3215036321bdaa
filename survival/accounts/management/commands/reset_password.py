import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from survival.accounts import identity
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Set a facilitator's password. It ends their sign-ins, their token and their links."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        user = identity.named(options["username"], even_deactivated=True)
        if not sys.stdin.isatty():
            password = sys.stdin.readline().rstrip("\r\n")
        elif (password := getpass("New password: ")) != getpass("The same again: "):
            raise ValueError("The two passwords differ, so nothing was changed.")
        try:
            validate_password(password, user)
        except ValidationError as error:
            raise ValueError(" ".join(error.messages)) from None
        identity.change_password(user, password)
        when = "" if user.is_active else ", but only after `survival reactivate`"
        self.stdout.write(f"{user.username} can sign in with the new password{when}.")
        self.stdout.write("Their sign-ins, token, invitations and rooms' links have ended.")
