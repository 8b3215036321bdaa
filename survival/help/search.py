"""Finds the sections that answer some words, with SQLite's full-text search.

It forgives case, accents and English endings, ranks by BM25 and cuts the snippets. The index is in
memory, whichever database holds the rooms.
"""

import sqlite3
import threading
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import regex
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from survival.help import manual
from survival.help.links import address
from survival.help.pages import Page, Section

LONGEST_QUERY = 200
MOST_RESULTS = 12

# People type whole questions, and these words are in every answer.
_FILLER = regex.compile(
    "a|an|and|are|as|at|be|by|can|do|does|for|how|i|if|in|is|it|me|my|not|of|on|or|out|s|should|t"
    "|that|the|to|we|what|when|where|why|with|you"
)
# What people call things that the manual has its own word for.
_OTHER_NAMES = {
    "wifi": "wi fi",
    "wlan": "wi fi",
    "zoom": "remote",
    "virtual": "remote",
    "latecomer": "late",
    "latecomers": "late",
    "kick": "remove",
    "gdpr": "privacy",
    "student": "pupil",
    "students": "pupil",
    "beamer": "projector",
    "tv": "projector",
    "color": "colour",
    "colors": "colour",
    "anonymize": "anonymise",
}
_CREATE = """CREATE VIRTUAL TABLE sections
    USING fts5(title, heading, text, tokenize = 'porter unicode61 remove_diacritics 2')"""
_RANK = """SELECT rowid, snippet(sections, 2, char(2), char(3), '…', 36) FROM sections
    WHERE sections MATCH ? ORDER BY bm25(sections, 2, 8, 1) LIMIT ?"""


@dataclass(frozen=True)
class Result:
    page: Page
    section: Section
    snippet: SafeString

    @property
    def address(self) -> str:
        return address(f"{self.page.name}#{self.section.anchor}")


class Index:
    def __init__(self, pages: Iterable[Page]) -> None:
        self._sections = [(page, each) for page in pages for each in page.sections if each.text]
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(_CREATE)
        self._database.executemany(
            "INSERT INTO sections (rowid, title, heading, text) VALUES (?, ?, ?, ?)",
            [(at, p.title, s.heading, s.text) for at, (p, s) in enumerate(self._sections)],
        )

    def find(self, query: str) -> list[Result]:
        """A section scores for each word, and again if they are together or in its heading."""
        words = regex.findall(r"[\p{L}\p{N}\p{M}]+", unicodedata.normalize("NFKC", query).lower())
        if not words:
            return []
        telling = [word for word in words if not _FILLER.fullmatch(word)] or words
        terms = [self._term(word) for word in dict.fromkeys(telling)]
        whole = '"' + " ".join(words) + '"'
        clues = [whole, *terms, *(f"heading: {term}" for term in terms)]
        clues += [f"NEAR({one} {other})" for one, other in pairwise(terms)]
        found = self._matches(" OR ".join(clues))
        return [Result(*self._sections[at], _marked(snippet)) for at, snippet in found]

    def _term(self, word: str) -> str:
        """Quoted, so that no word is an operator. An unknown one may be the start of another."""
        word = _OTHER_NAMES.get(word, word)
        return f'"{word}"' if self._matches(f'"{word}"') else f'"{word}"*'

    def _matches(self, search: str) -> list[tuple[int, str]]:
        with self._lock:
            return self._database.execute(_RANK, (search, MOST_RESULTS)).fetchall()


def _marked(snippet: str) -> SafeString:
    return mark_safe(escape(snippet).replace("\x02", "<mark>").replace("\x03", "</mark>"))


@cache
def index() -> Index:
    return Index(manual.pages().values())
