"""How many written answers the wall shows at once: as many as fit without shrinking anything."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from math import ceil

from survival.workshops.questions import gathering
from survival.workshops.questions.gathering import Card, Theme, Votes
from survival.workshops.questions.question import Answer

CARDS_A_PAGE = 12
# The layout of static/workshops/questions/results.css. Over six cards are smaller, four abreast.
_ROOMY = 6
_LETTERS_A_LINE = {1: 86, 2: 40, 3: 25, 4: 28}
_LINES, _CROWDED_LINES = 14, 21
# The first of several pages ends by counting the answers that it does not have.
_LINES_FOR_THE_REST = 2


def together(
    shown: Sequence[Answer], themes: Sequence[Theme], votes: Votes, arriving: bool
) -> list[list[Card]]:
    """The first page stands for all: it has a card from each theme, or else what matters most."""
    sets = gathering.identical(shown)
    if themes or not arriving:
        sets = gathering.ranked(sets, votes)
    places = {theme.number: place for place, theme in enumerate(themes)}
    cards = [gathering.card(same, votes) for same in sets]
    cards.sort(key=lambda card: places.get(card.theme or 0, len(places)))
    first = [next(card for card in cards if card.theme == theme.number) for theme in themes]
    if themes:
        return [first, *pages_of(cards)]
    fit_on_one = len(cards) <= CARDS_A_PAGE and len(pages_of(cards)) == 1
    return pages_of(cards, 0 if fit_on_one else _LINES_FOR_THE_REST)


def apart(
    shown: Sequence[Answer], part: Callable[[Answer], int | None], votes: Votes, by_table: bool
) -> list[list[Card]]:
    parts: dict[int | None, list[Answer]] = {}
    for answer in sorted(shown, key=lambda a: (part(a) is None, part(a) or 0)):
        parts.setdefault(part(answer), []).append(answer)
    return pages_of(
        gathering.card(same, votes, by_table, not by_table)
        for answers in parts.values()
        for same in gathering.identical(answers)
    )


def pages_of(cards: Iterable[Card], spare: int = 0) -> list[list[Card]]:
    """The first has so many lines to `spare`."""
    pages: list[list[Card]] = [[]]
    heights: list[dict[int, int]] = []
    for card in cards:
        heights.append(_heights(card))
        if pages[-1] and not _fit(heights, spare if len(pages) == 1 else 0):
            pages.append([])
            del heights[:-1]
        pages[-1].append(card)
    return pages


def _fit(heights: Sequence[dict[int, int]], spare: int) -> bool:
    count = len(heights)
    abreast, room = (min(count, 3), _LINES) if count <= _ROOMY else (4, _CROWDED_LINES)
    own = [height[abreast] for height in heights]
    rows = (max(own[first : first + abreast]) for first in range(0, count, abreast))
    return count <= CARDS_A_PAGE and sum(rows) + spare <= room


def _heights(card: Card) -> dict[int, int]:
    """A card's lines, with its margins and its name or count, by how many cards stand abreast."""
    widths = [_width(line) or 1 for line in card.text.split("\n")]
    frame = 2 if card.who or card.count > 1 or card.votes or card.typed_in else 1
    return {
        abreast: frame + sum(ceil(width / letters) for width in widths)
        for abreast, letters in _LETTERS_A_LINE.items()
    }


def _width(line: str) -> int:
    """A Chinese character or an emoji is as wide as two letters."""
    if line.isascii():
        return len(line)
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in line)
