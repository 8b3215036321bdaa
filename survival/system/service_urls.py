"""What is wrong with DATABASE_URL or REDIS_URL, in words that show no part of a password.

An unescaped #, ? or / ends the host part early, so pieces of the password are taken for the host,
the port, the database's name or an option. A driver's own message would show them.
"""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from survival.system.logs import first_line, redact

_ESCAPING = (
    "In the user name and the password, write # as %23, ? as %3F, / as %2F, @ as %40, "
    "[ as %5B, ] as %5D and % as %25."
)
_PARTS = re.compile(r"[^:]*://(?P<authority>[^/?#]*)(?P<beyond>.*)")
# Django or psycopg takes these itself, so libpq does not list them.
_BEYOND_LIBPQ = "assume_role isolation_level pool prepare_threshold server_side_binding"
_SQLITE_OPTIONS = (
    "autocommit cached_statements check_same_thread database detect_types init_command "
    "isolation_level timeout transaction_mode uri"
)


def read_database(url: str) -> dict[str, Any]:
    """Django's settings for it. The engine is empty if the address is of no known kind."""
    if url.lower().startswith(("postgres://", "postgresql://", "pgsql://")) and (
        fault := _misspelt("DATABASE_URL", url, has_name=True)
    ):
        raise ImproperlyConfigured(fault)
    try:
        return dict(dj_database_url.parse(url))
    except ValueError:
        return {"ENGINE": ""}


def check_sqlite(url: str, config: dict[str, Any]) -> None:
    _check_options(url, config["OPTIONS"], _SQLITE_OPTIONS.split())


def check_postgres(url: str, config: dict[str, Any]) -> None:
    from psycopg import pq

    known = [option.keyword.decode() for option in pq.Conninfo.get_defaults()]
    _check_options(url, config["OPTIONS"], [*known, *_BEYOND_LIBPQ.split()])
    if not config["NAME"] and not config["OPTIONS"].get("service"):
        raise ImproperlyConfigured(
            _unescaped("DATABASE_URL")
            if _may_be_cut(url)
            else "DATABASE_URL names no database. End it with the name, such as /survival."
        )


def check_redis(url: str) -> None:
    if fault := _misspelt("REDIS_URL", url, has_name=url.startswith("unix:")):
        raise ValueError(fault)


def why_unreachable(name: str, url: str, error: Exception) -> str:
    """An address that can be read in two ways is tried first, and questioned only if it fails."""
    if _may_be_cut(url):
        return f"its password may hold a character that must be escaped. {_ESCAPING}"
    if option := re.search(r"unexpected keyword argument '(.*?)'", str(error)):
        return _unknown_option(name, url, option[1])
    cause = redact(first_line(error))
    if "password" in cause and re.search("[%#]", url):
        return f"{cause.rstrip('.')}. {_ESCAPING}"
    return cause


def _misspelt(name: str, url: str, has_name: bool) -> str | None:
    """Only for what cannot have been meant. A database's or a socket's name may hold an @."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return _unescaped(name) if "@" in url else f"The host in {name} cannot be read."
    try:
        _ = parts.port
    except ValueError:
        if _may_be_cut(url):
            return _unescaped(name)
        if parts.scheme != "unix":
            return (
                f"The port in {name} must be a number up to 65535, as in user:password@host:port."
            )
    if ":" in parts.netloc and "@" not in parts.netloc:
        host_in_path = re.search("@.*/" if has_name else "@", parts.path)
        if host_in_path or "@" in parts.fragment:
            return _unescaped(name)
    return None


def _may_be_cut(url: str) -> bool:
    """Whether the @ that ends a password could lie beyond what is read as the host."""
    parts = _PARTS.match(url)
    return parts is not None and ":" in parts["authority"] and "@" in parts["beyond"]


def _check_options(url: str, given: Iterable[str], known: list[str]) -> None:
    for option in given:
        if option not in known:
            raise ImproperlyConfigured(_unknown_option("DATABASE_URL", url, option))


def _unknown_option(name: str, url: str, option: str) -> str:
    if _may_be_cut(url) or re.search(rf"password=.*{re.escape(option)}", url):
        # What was read as an option may be a piece of the password.
        return (
            f"{name} has an option that the driver does not know, or a password with a character "
            f"that must be escaped. Remove the option. {_ESCAPING} After password=, write & as %26."
        )
    return f"{name} has the option {option!r}, which the driver does not know. Remove it."


def _unescaped(name: str) -> str:
    return f"The password in {name} holds a character that must be escaped. {_ESCAPING}"
