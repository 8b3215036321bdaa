"""Strict readers for the environment. A wrong value stops the start with one clear line."""

import os
import secrets
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from survival.engine import limits, typed_text
from survival.system import disk, private_files, service_urls

# Python would answer any other with a traceback.
_SQLITE_OPTIONS = {
    *("autocommit", "cached_statements", "check_same_thread", "database", "detect_types"),
    *("init_command", "isolation_level", "timeout", "transaction_mode", "uri"),
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def whole_number(name: str) -> int | None:
    if not (value := text(name)):
        return None
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number from 1 up, not {value!r}.")
    return int(value)


def yes_or_no(name: str) -> bool:
    if (value := text(name)).lower() not in ("", "0", "no", "false", "1", "yes", "true"):
        raise ImproperlyConfigured(f"{name} must be yes or no, not {value!r}.")
    return value.lower() in ("1", "yes", "true")


def privacy_notice() -> tuple[str, bool]:
    """The operator's words, and whether people must agree to them."""
    notice = typed_text.passage(text("SURVIVAL_PRIVACY_NOTICE").replace("\\n", "\n"))
    if len(notice) > limits.NOTICE_LENGTH:
        raise ImproperlyConfigured(
            f"SURVIVAL_PRIVACY_NOTICE can have up to {limits.NOTICE_LENGTH} characters."
        )
    if (required := yes_or_no("SURVIVAL_REQUIRE_AGREEMENT")) and not notice:
        raise ImproperlyConfigured(
            "SURVIVAL_REQUIRE_AGREEMENT needs a SURVIVAL_PRIVACY_NOTICE for people to agree to."
        )
    return notice, required


def data_dir() -> Path:
    chosen = text("SURVIVAL_DATA_DIR") or platformdirs.user_data_dir("survival", appauthor=False)
    folder = Path(chosen).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        if disk.lacked_room(error):
            raise ImproperlyConfigured(disk.DiskFull(folder)) from None
        raise ImproperlyConfigured(
            f"The data folder cannot be used: {error}. SURVIVAL_DATA_DIR chooses it."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """Made on the first start. Several machines share one through SURVIVAL_SECRET_KEY."""
    if given := text("SURVIVAL_SECRET_KEY"):
        return given
    file = folder / "secret-key"
    try:
        private_files.create(file)
        private_files.restrict(file)
        if not file.read_text().strip():
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text().strip()
    except OSError as error:
        if disk.lacked_room(error):
            raise ImproperlyConfigured(disk.DiskFull(folder)) from None
        raise ImproperlyConfigured(f"The secret key cannot be kept: {error}") from None


def public_url() -> str:
    """The origin alone, as browsers send it."""
    if not (value := text("SURVIVAL_PUBLIC_URL")):
        return ""
    with suppress(ValueError):
        url = urlsplit(value.lower())
        default_port = {"http": 80, "https": 443}.get(url.scheme)
        if default_port and url.hostname and url.path in ("", "/") and url.port != 0:
            return f"{url.scheme}://{url.netloc.removesuffix(f':{default_port}')}"
    raise ImproperlyConfigured(
        f"SURVIVAL_PUBLIC_URL must look like https://play.example.org, with no path, not {value!r}."
    )


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    networks = []
    for written in text("SURVIVAL_TRUSTED_PROXIES").replace(",", " ").split():
        try:
            networks.append(ip_network(written, strict=False))
        except ValueError:
            raise ImproperlyConfigured(
                "SURVIVAL_TRUSTED_PROXIES must list addresses or networks, such as "
                f"10.0.0.5,172.16.0.0/12, and {written!r} is neither."
            ) from None
    return networks


def redis_url() -> str:
    value = text("REDIS_URL")
    if value and not value.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
    return value


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3"}
    config["NAME"] = str(folder / "survival.sqlite3")
    if url := text("DATABASE_URL"):
        service_urls.require_whole("DATABASE_URL", url)
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            raise service_urls.unreadable("DATABASE_URL") from None
    options = config.setdefault("OPTIONS", {})
    if config["ENGINE"].endswith("sqlite3"):
        if unknown := options.keys() - _SQLITE_OPTIONS:
            raise ImproperlyConfigured(
                f"SQLite has no option {min(unknown)!r}. Remove it from DATABASE_URL."
            )
        options["factory"] = private_files.PrivateConnection
        options["transaction_mode"] = "IMMEDIATE"
        options["timeout"] = 5
        # Opening SQLite takes longer than most pages do, so each thread keeps its connection.
        config["CONN_MAX_AGE"] = None
        # `fullfsync` is what makes a commit durable on macOS.
        options["init_command"] = (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            "PRAGMA secure_delete=ON"
        )
    elif config["ENGINE"].endswith("postgresql") and (config["NAME"] or "service" in options):
        if not (find_spec("psycopg") and find_spec("psycopg_pool")):
            raise ImproperlyConfigured(
                "PostgreSQL needs a driver: pip install 'survival[postgres]'"
            )
        # The pool tries ever more slowly until it gives up, and starts afresh on the next demand.
        options["pool"] = {"min_size": 2, "max_size": 16, "timeout": 3, "reconnect_timeout": 2}
        # Without these, a database that drops off the network holds a commit for many minutes.
        config["OPTIONS"] = {"connect_timeout": 5, "tcp_user_timeout": 15_000, **options}
        # A cursor on the server outlives its transaction, after which a pooler may lend it out.
        config.update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=True, DISABLE_SERVER_SIDE_CURSORS=True)
    else:
        raise service_urls.unreadable("DATABASE_URL")
    return config
