"""One Markdown file, as HTML to show and as sections to search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, pairwise
from pathlib import PurePosixPath

import regex
from django.urls import reverse
from markdown_it import MarkdownIt
from markdown_it.token import Token

from survival.help.links import address

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_NOT_IN_ANCHORS = regex.compile(r"[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc} -]")
_TO_A_PAGE = regex.compile(r"([\w-]+)\.md(#.*)?")


@dataclass(frozen=True)
class Section:
    """A heading, and what follows it as far as the next heading of any level."""

    heading: str
    level: int
    anchor: str
    text: str


@dataclass(frozen=True)
class Page:
    name: str
    html: str
    sections: tuple[Section, ...]
    pictures: frozenset[str]

    @property
    def title(self) -> str:
        return self.sections[0].heading

    @property
    def outline(self) -> list[Section]:
        return [section for section in self.sections if section.level == 2]


def read(name: str, source: str) -> Page:
    tokens = _MARKDOWN.parse(source)
    sections = tuple(_anchor_sections(tokens))
    _label_cells(tokens)
    inline = [child for token in tokens for child in token.children or ()]
    for link in (token for token in inline if token.type == "link_open"):
        if found := _TO_A_PAGE.fullmatch(str(link.attrs["href"])):
            link.attrs["href"] = address(found[1] + (found[2] or ""))
    pictures = set()
    for image in (token for token in inline if token.type == "image"):
        pictures.add(picture := PurePosixPath(str(image.attrs["src"])).name)
        image.attrs["src"] = reverse("help_picture", args=[picture])
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return Page(name, html, sections, frozenset(pictures))


def _anchor_sections(tokens: Sequence[Token]) -> Iterator[Section]:
    """Gives each heading the anchor that GitHub does, so that one link serves in both places."""
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    taken = set()
    for start, end in pairwise([*starts, len(tokens)]):
        opening, heading, *body = tokens[start:end]
        anchor = plain = _NOT_IN_ANCHORS.sub("", _words(heading).lower()).replace(" ", "-")
        numbers = count(1)
        while anchor in taken:
            anchor = f"{plain}-{next(numbers)}"
        taken.add(anchor)
        opening.attrs["id"] = anchor
        yield Section(_words(heading), int(opening.tag[1]), anchor, " ".join(_passages(body)))


def _passages(tokens: Sequence[Token]) -> Iterator[str]:
    """Each paragraph, and each row of a table as a sentence. Columns' headings say nothing."""
    cells: list[str] = []
    for before, token in pairwise(tokens):
        if before.type == "td_open":
            cells.append(_words(token))
        elif token.type == "tr_close" and cells:
            yield f"{cells[0]}: {', '.join(cells[1:])}".rstrip(".") + "."
            cells = []
        elif token.type == "fence" or before.type == "paragraph_open":
            yield _words(token)


def _words(token: Token) -> str:
    if token.children is not None:
        return "".join(map(_words, token.children))
    return " " if token.type in ("softbreak", "hardbreak", "html_inline") else token.content


def _label_cells(tokens: Sequence[Token]) -> None:
    """A narrow screen stacks a row's cells, and each then needs its column's heading."""
    headings: list[str] = []
    for token, following in pairwise(tokens):
        # The Content-Security-Policy allows no inline styles.
        if token.attrs.pop("style", None) == "text-align:right":
            token.attrs["class"] = "figure"
        if token.type == "table_open":
            headings = []
            columns = cycle(headings)
        elif token.type == "th_open":
            headings.append(_words(following))
        elif token.type == "td_open" and len(headings) > 2:
            token.attrs["data-column"] = next(columns)
