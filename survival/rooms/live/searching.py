"""A live room does the work that its commits and its views put off."""

from collections.abc import Iterable

from survival.engine.searches import Work
from survival.rooms.live import slow_threads


async def search(put_off: Iterable[Work]) -> None:
    """One at a time, so that a room with many tables takes turns with the others."""
    for work in put_off:
        await slow_threads.for_rooms.run(work)
