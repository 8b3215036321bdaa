"""The threads on which a live room does the work that its commits and its views put off."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from survival.rooms.patience import Work

_solvers = ThreadPoolExecutor(2, "solver")


async def think(put_off: Iterable[Work]) -> None:
    """One at a time, so that a room with many tables takes turns with the others."""
    for work in put_off:
        await asyncio.get_running_loop().run_in_executor(_solvers, work)
