"""The facilitator's recommendations, with bold and lists. Links, pictures and HTML stay text."""

from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct

DEEPEST_LIST = 4
_WITHOUT_LISTS = MarkdownIt("zero").enable(["emphasis", "escape", "heading", "newline"])
_WITH_LISTS = MarkdownIt("zero").enable(["emphasis", "escape", "heading", "newline", "list"])


class Run(Struct, frozen=True):
    # A line break is a run of its own.
    text: str
    bold: bool = False
    italic: bool = False


class Paragraph(Struct, frozen=True):
    runs: list[Run]
    # How many lists it lies in.
    depth: int = 0
    # It begins an item, which has a bullet unless it has a number. Otherwise it goes on with one.
    item: bool = False
    number: int | None = None


def parsed(typed: str) -> list[Paragraph]:
    tokens = _WITH_LISTS.parse(typed)
    # The parser drops whatever lies too deep, and nothing that was typed may be lost.
    if any(token.level > 2 * DEEPEST_LIST + 1 for token in tokens):
        tokens = _WITHOUT_LISTS.parse(typed)
    return list(_paragraphs(tokens))


def _paragraphs(tokens: Sequence[Token]) -> Iterator[Paragraph]:
    # The next number in each list that is open, or None for one with bullets.
    lists: list[int | None] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "list_item_open":
            number = lists[-1]
            lists[-1] = None if number is None else number + 1
            item = Paragraph([], len(lists), item=True, number=number)
            if token.type not in ("paragraph_open", "heading_open"):
                yield item
        elif token.type != "inline":
            item = Paragraph([], len(lists))
        match token.type:
            case "bullet_list_open":
                lists.append(None)
            case "ordered_list_open":
                lists.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                lists.pop()
            case "inline":
                item.runs.extend(_runs(token, bool(before and before.type == "heading_open")))
                yield item


def _runs(inline: Token, heading: bool) -> Iterator[Run]:
    inside = {"strong": int(heading), "em": 0}
    for token in inline.children or ():
        if token.tag in inside:
            inside[token.tag] += token.nesting
        elif token.tag == "br":
            yield Run("\n")
        elif token.content:
            yield Run(token.content, inside["strong"] > 0, inside["em"] > 0)
