"""Which pages there are, and in what order. Titles and headings come from the files."""

from functools import cache
from pathlib import Path

from django.conf import settings

from survival.help.pages import Page, read

DOCS: Path = settings.RESOURCES / "docs"

PARTS = {
    "Start here": ("workshop", "rehearsing", "craft", "agendas"),
    "On the day": ("venue", "troubles", "trading", "questions", "chat"),
    "Ways to play": ("games", "tables", "real-chips", "rulebooks", "classroom", "bots"),
    "People and reports": ("people", "reports", "series", "privacy", "team", "limits"),
}


@cache
def pages() -> dict[str, Page]:
    files = sorted((DOCS / "facilitator").glob("*.md"))
    return {file.stem: read(file.stem, file.read_text("utf-8")) for file in files}


def contents() -> dict[str, list[Page]]:
    return {
        part: [pages()[name] for name in names if name in pages()] for part, names in PARTS.items()
    }


def picture(name: str) -> Path | None:
    """Only one that a page shows, so that no request chooses a path."""
    shown = any(name in page.pictures for page in pages().values())
    return DOCS / "pictures" / name if shown else None
