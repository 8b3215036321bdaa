"""Which code wrote a chapter. Any change to it may change what a chapter says."""

import hashlib
from functools import cache
from pathlib import Path

from django.apps import apps


@cache
def digest() -> str:
    """Ask as the server starts, because an upgrade may replace the files while it runs."""
    own = [app for app in apps.get_app_configs() if "." not in app.name]
    found = hashlib.sha256()
    for file in sorted(file for app in own for file in Path(app.path).rglob("*.py")):
        found.update(file.read_bytes())
    return found.hexdigest()
