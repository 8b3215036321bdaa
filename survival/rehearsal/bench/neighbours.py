"""The engine's own slow work, each kind beside a room that is playing."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from io import BytesIO

from survival.engine import limits
from survival.engine.rounds.commands import CallTime
from survival.rehearsal.bench import stock
from survival.rehearsal.bench.beside import Stage, growth, timed
from survival.rehearsal.bench.catalogue import workload
from survival.rehearsal.bench.crowd import do, gathered
from survival.rehearsal.bench.measures import Figure, Result
from survival.rehearsal.client import Refused
from survival.rooms.notes.commands import SendNote

ERASED = 9
SECONDS_BETWEEN = 0.25
SECONDS_BETWEEN_ROUNDS = 0.02


async def erasing(
    stage: Stage, name: str, erase: Callable[[], Awaitable[object]], rooms: list[str]
) -> list[Result]:
    """`erase` is called 2 × ERASED times. The codes of the stored rooms are added to `rooms`."""
    few, many = list[float](), list[float]()

    async def erase_some(times: list[float]) -> None:
        for _ in range(ERASED):
            times.append(await timed(erase()))
            await asyncio.sleep(SECONDS_BETWEEN)

    rooms += (await stage.prepare(stock.past_rooms, 20)).split()
    await erase_some(few)
    rooms += (await stage.prepare(stock.past_rooms, 2000 - len(rooms))).split()
    results = await stage.beside(name, lambda: erase_some(many))
    return [*results, growth(f"{name}, among 2,000 rooms against 20", few, many, 2)]


async def deleting(stage: Stage) -> list[Result]:
    def delete() -> Awaitable[None]:
        return stage.owner.submit(f"/rooms/{rooms.pop()}/delete/")

    rooms: list[str] = []
    return await erasing(stage, "Deleting a room", delete, rooms)


async def logos(stage: Stage) -> list[Result]:
    code = await asyncio.to_thread(stage.site.new_room)
    pictures = await asyncio.to_thread(_largest_logos)

    async def upload(picture: bytes) -> None:
        answer = await stage.owner.post(f"/rooms/{code}/sponsor/logo/", picture)
        if answer.startswith(b'{"error"'):
            raise Refused(json.loads(answer)["error"])

    async def upload_all() -> None:
        for _ in range(3):
            await asyncio.gather(*map(upload, pictures))

    return await stage.beside("Four logos of 5000 × 5000", upload_all)


async def answers(stage: Stage) -> list[Result]:
    code = await stage.prepare(stock.answered_room, 500, limits.QUESTIONS)
    sizes: list[Result] = []

    async def fetch(name: str, path: str) -> list[Result]:
        async def work() -> None:
            await stage.owner.get(f"/rooms/{code}/{path}")
            sizes.append(Figure(f"{name}: size", round(stage.owner.received / 2**20, 2), "MB"))

        return await stage.beside(name, work)

    async def send_messages() -> None:
        lead = await stage.site.lead(code, lean=True)
        for number in range(12):
            await do(lead, SendNote(f"Message {number}"))
            await asyncio.sleep(SECONDS_BETWEEN)
        await lead.close()

    return [
        *await fetch("The sponsor's editor, 100,000 answers", "sponsor/"),
        *await fetch("The XLSX of 100,000 answers", "export.xlsx"),
        *await stage.beside("Messages to a room of 100,000 answers", send_messages),
        *sizes,
    ]


async def rounds(stage: Stage) -> list[Result]:
    start, times = workload().start, list[float]()
    async with gathered(stage.site, 8) as crowd:

        async def play_one(number: int) -> None:
            await do(crowd.lead, start, {"number": number - 1, "take": 1})
            await do(crowd.lead, CallTime(), {"number": number, "take": 1})

        async def play_all() -> None:
            for number in range(1, limits.ROUNDS + 1):
                times.append(await timed(play_one(number)))
                await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)

        results = await stage.beside("1,000 rounds", play_all)
    name = "The last hundred of 1,000 rounds against the first"
    return [*results, growth(name, times[:100], times[-100:], 1.5)]


def _largest_logos() -> Sequence[bytes]:
    from PIL import Image

    shades, files = Image.linear_gradient("L").resize((5000, 5000)), []
    for mode, format in (("RGBA", "PNG"), ("RGBA", "PNG"), ("RGB", "PNG"), ("RGB", "JPEG")):
        shades.convert(mode).save(file := BytesIO(), format)
        files.append(file.getvalue())
    return files
