"""`survival`, the installed name of `manage.py`."""

import gc
import os
import sys
from io import TextIOWrapper

import django
import django.db
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility, get_commands


class _Survival(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        """Django's own commands still run, but they are for developers, and some destroy data."""
        own = sorted(name for name, app in get_commands().items() if not app.startswith("django"))
        if commands_only:
            return "\n".join(own)
        lines = [f"  {name:16}{self.fetch_command(name).help.partition('. ')[0]}" for name in own]
        listed = "\n".join(line.removesuffix(".") for line in lines)
        return f"Commands:\n{listed}\n\n`survival help COMMAND` shows a command's options."


def main() -> None:
    # Starting and migrating make many objects that last. A server sets its own figure later.
    gc.set_threshold(50_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "survival.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows cannot take every character.
    try:
        # Django would put off a settings error until something asks, and then show a traceback.
        django.setup()
        _Survival(["survival", *sys.argv[1:]]).execute()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except django.db.Error as error:  # From Django's own commands, such as `migrate`.
        from survival.system.terminal import explain

        sys.exit(explain(error))
    except KeyboardInterrupt:
        sys.exit(130)
