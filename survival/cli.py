"""`survival`, the installed name of `manage.py`."""

import os
import sys
from io import TextIOWrapper

import django
import django.db
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "survival.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows cannot take every character.
    try:
        # Django would put off a settings error until something asks, and then show a traceback.
        django.setup()
        execute_from_command_line(["survival", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except django.db.Error as error:  # From Django's own commands, such as `migrate`.
        from survival.terminal import explain

        sys.exit(explain(error))
    except KeyboardInterrupt:
        sys.exit(130)
