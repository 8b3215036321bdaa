"""What the server writes to its log: no credentials, and no line over and over."""

import logging
import re
import time

QUIET_SECONDS = 10

# A secret link can also appear escaped, as the `next` address of the sign-in page.
_SECRETS = re.compile(
    r"""
    ( (?:/|%2F) (?:welcome|tv|seat|cohost|shared|banker|card|try) (?:/|%2F) ) [^/\s?'"]+
    | ( \b key (?:=|%3D) | \b Bearer[ ] ) [^&\s'"]+
    | ( :// [^:/\s]* : ) \S+ (?=@)
    # A banker's or a venue check's token. A room's code is shorter, and a traceback's
    # live/broadcasting.py has a dot.
    | ( (?:/|%2F) (?:live|venue) (?:/|%2F) ) [\w-]{12,}+ (?!\.py)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def redact(text: str) -> str:
    return _SECRETS.sub(lambda found: f"{found[found.lastindex or 0]}[secret]", text)


class Redacting(logging.Formatter):
    """Works on the finished text, so it covers tracebacks and every library's lines."""

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class Repeats(logging.Filter):
    """Logs each message once per `QUIET_SECONDS`, as an outage repeats it many times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._since, self._seen = time.monotonic(), set[str]()

    def filter(self, record: logging.LogRecord) -> bool:
        if time.monotonic() - self._since > QUIET_SECONDS:
            self._since, self._seen = time.monotonic(), set()
        line = record.getMessage()
        is_new = line not in self._seen
        self._seen.add(line)
        return is_new


def wrong_host(record: logging.LogRecord) -> bool:
    """Django's line has a traceback, and names a setting that nobody here sets by hand."""
    host = record.getMessage().partition(" You may need")[0]
    record.msg, record.args = "%s It does not match SURVIVAL_PUBLIC_URL.", (host,)
    record.exc_info = None
    return True


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
