"""Finds every link into the help, and follows it. The tests and `make check-install` share this."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent

_WAYS_TO_LINK = [
    r"""(?:help_link |helpLink\(|helpAddress\(|'help_page' |"help_page", args=\[)\s*["']([^"']+)""",
    r"""["'`]/help/([\w-]+/(?:#[\w-]+)?)["'`]""",
    # A topic with a heading is known by its shape, so it is found in a table or a variable too.
    r'"([a-z-]+#[\w-]+)"',
]


def in_source(source: str) -> set[str]:
    topics = (topic for way in _WAYS_TO_LINK for topic in re.findall(way, source))
    return {"/help/" + re.sub("/?(#|$)", r"/\1", topic, count=1) for topic in topics}


def in_the_product() -> set[str]:
    packages = [ROOT / "survival", *(file.parent for file in ROOT.glob("*/apps.py"))]
    files = [*(ROOT / "static").rglob("*.js"), *(ROOT / "templates").rglob("*.html")]
    files += [file for package in packages for file in package.rglob("*.py")]
    return {link for file in files for link in in_source(file.read_text("utf-8"))}


def broken(links: Iterable[str], fetch: Callable[[str], str | None]) -> list[str]:
    """Of these, the contents, and whatever page or picture of the help they lead to in turn."""
    fetch = cache(fetch)
    waiting, seen, faults = {"/help/", *links}, set(), []
    while waiting:
        seen.add(link := waiting.pop())
        path, _, anchor = link.partition("#")
        page = fetch(path)
        if page is None or (anchor and f' id="{anchor}"' not in page):
            faults.append(link)
        for found in re.findall(r'(?:href|src)="((?:/help/|#)[^"]*)"', page or ""):
            waiting |= {path + found if found.startswith("#") else found} - seen
    return sorted(faults)
