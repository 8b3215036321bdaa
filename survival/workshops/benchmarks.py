"""A hall of 1,000 answers a question within ten seconds, and the wall keeps up."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from random import Random

from survival.engine import limits
from survival.rehearsal.bench.crowd import Crowd, do, gathered
from survival.rehearsal.bench.measures import Result, at_least, at_most
from survival.rehearsal.client import Json, Screen, Site
from survival.rehearsal.private import private_server
from survival.workshops.questions.commands import Ask, Close, GiveAnswer

PHONES = 1_000
SECONDS = 10


def answers() -> Iterator[Result]:
    with private_server() as server:
        yield from asyncio.run(_answers(server.site()))


async def _answers(site: Site) -> list[Result]:
    def longest_text(id: int, seat: int) -> GiveAnswer:
        return GiveAnswer(id, text=f"{seat} ".ljust(limits.ANSWER_LENGTH, "x"))

    kinds: list[tuple[str, Ask, Callable[[int, int], GiveAnswer]]] = [
        ("numbers", Ask("number", "How many?"), lambda id, seat: GiveAnswer(id, value=seat)),
        ("texts", Ask("text", "Why?"), longest_text),
    ]
    results: list[Result] = []
    async with gathered(site, PHONES) as crowd:
        for name, ask, answer in kinds:
            id, behind = await wall_behind(crowd, ask, answer, SECONDS)
            await do(crowd.lead, Close())
            archive = await asyncio.to_thread(site.archive, crowd.lead.view["room"]["code"])
            lines = [line for line in map(json.loads, archive.splitlines()) if "beside" in line]
            stored = sum(line["data"].get("question") == id for line in lines)
            what = f"1,000 {name} answered in 10 s"
            results.append(at_least(f"{what}: stored", stored, PHONES, ""))
            results.append(at_most(f"{what}: the wall's longest lag", behind, 1000, "ms"))
    return results


async def wall_behind(
    crowd: Crowd, ask: Ask, answer: Callable[[int, int], GiveAnswer], seconds: float
) -> tuple[int, float]:
    """The question's id, and the most milliseconds from when an answer was due to its count."""
    await do(crowd.lead, ask)
    for screen in (crowd.projector, *crowd.phones):
        await screen.until(lambda view: (view["room"]["question"] or {}).get("text") == ask.text)
    id = crowd.projector.view["room"]["question"]["id"]
    counted: list[float] = []

    def note(frame: Json, size: int) -> None:
        count = frame["room"]["results"]["overall"]["count"] if "room" in frame else 0
        counted.extend([time.perf_counter()] * (count - len(counted)))

    async def send(phone: Screen, at: float) -> None:
        await asyncio.sleep(at - time.perf_counter())
        await do(phone, answer(id, phone.seat))

    crowd.projector.on_frame = note
    rng, began = Random(), time.perf_counter()
    due = sorted(began + rng.uniform(0, seconds) for _ in crowd.phones)
    await asyncio.gather(*map(send, crowd.phones, due))
    await crowd.projector.until(lambda view: len(counted) == len(due))
    crowd.projector.on_frame = lambda frame, size: None
    return id, 1000 * max(shown - at for at, shown in zip(due, counted, strict=True))


BENCHMARKS = {"answers": answers}
