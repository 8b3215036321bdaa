"""Faults in DATABASE_URL or REDIS_URL, in words that show no part of a password.

An unescaped #, ? or / ends the host early, so pieces of the password are taken for the host, the
port, the database's name or an option. A driver's own message would show them.
"""

import re

from django.core.exceptions import ImproperlyConfigured

from survival.system.logs import first_line, redact

HINT = (
    "Write it as postgres://user:password@host:5432/name, sqlite:////path/to/file or "
    "redis://:password@host:6379. In a user name or a password, write # as %23, ? as %3F, "
    "/ as %2F, @ as %40, [ as %5B, ] as %5D and % as %25."
)
# What is read as host:port is user:password, because the real host comes later.
_CUT = re.compile(r"[^:]*://[^/?#@]*:[^/?#@]*(/[^?]*@.*[/:]|\?[^=]*@|#.*@)")
_MAY_BE_CUT = re.compile(r"://.*[/?#].*@|password=")


def unreadable(name: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} cannot be read. {HINT}")


def require_whole(name: str, url: str) -> None:
    """Before connecting, because the wrong host might answer."""
    if _CUT.match(url):
        raise unreadable(name)


def why_unreachable(url: str, error: Exception) -> str:
    cause = redact(first_line(error))
    if _MAY_BE_CUT.search(url) or isinstance(error, ValueError):
        return f"the reason might show the password, so it is left out. {HINT}"
    return f"{cause.rstrip('.')}. {HINT}" if "password" in cause else cause
