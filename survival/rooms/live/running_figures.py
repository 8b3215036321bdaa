"""In a very large group, a summary whose only news is a running figure reaches phones by turns.

Nearly every trade changes how many are safe. Telling 2,000 phones costs more than the trades do.
"""

from collections.abc import Callable, Collection
from functools import cache

import msgspec

# In one broadcast. So a group of up to this many never waits, and 2,000 are told in two seconds.
PHONES_AT_ONCE = 500


def only_news_in(summary: bytes, figures: Collection[str]) -> Callable[[bytes], bool]:
    """Whether an earlier summary differs from this one in nothing but those figures."""

    @cache
    def rest(encoded: bytes) -> object:
        room = msgspec.json.decode(encoded or b"{}")
        if view := (room.get("round") or {}).get("view"):
            # A figure that appears or goes is news.
            view |= {name: view.get(name) is None for name in figures}
        return room

    return cache(lambda earlier: rest(earlier) == rest(summary))
