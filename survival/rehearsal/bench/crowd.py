"""A room full of real sockets, and the ways in which the benchmarks make it busy."""

import asyncio
import gc
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from random import Random

from survival.engine.log import Command
from survival.rehearsal.bench.catalogue import Workload
from survival.rehearsal.client import Json, Refused, Screen, Site
from survival.rooms.tables.commands import Split
from survival.workshops.chat.commands import Send

JOINING_AT_ONCE = 8
SECONDS_TO_RETRY = 0.5
MESSAGE = "I have two red chips and a domino. Who has a blue one for me?"


async def do(screen: Screen, command: Command, round: Json | None = None) -> Json:
    return _taken(command.kind, await screen.perform(command, round))


def _taken(kind: str, reply: Json) -> Json:
    """A refusal stops the benchmark, so that no figure ever counts one as work."""
    if not reply["ok"]:
        raise Refused(f"{kind} was refused: {reply['reason']['message']}")
    return reply


class Crowd:
    """The phones, with a dashboard and a projector open as in a real workshop."""

    def __init__(self, lead: Screen, projector: Screen, phones: Sequence[Screen]) -> None:
        self.lead, self.projector, self.phones = lead, projector, phones

    async def reach(self, command: Command) -> float:
        """Milliseconds from the facilitator's command until the last phone shows its result."""
        shown: dict[Screen, list[tuple[int, float]]] = {phone: [] for phone in self.phones}

        def note(phone: Screen, frame: Json, size: int) -> None:
            if "room" in frame:
                shown[phone].append((frame["seq"], time.perf_counter()))

        def shown_at(phone: Screen, view: object = None) -> float:
            return next((at for reached, at in shown[phone] if reached >= seq), 0)

        for phone in self.phones:
            phone.on_frame = partial(note, phone)
        began = time.perf_counter()
        seq = (await do(self.lead, command))["seq"]
        for phone in self.phones:
            await phone.until(partial(shown_at, phone))
            phone.on_frame = lambda frame, size: None
        return 1000 * (max(map(shown_at, self.phones)) - began)


@asynccontextmanager
async def gathered(site: Site, seats: int) -> AsyncIterator[Crowd]:
    code, door = await asyncio.to_thread(site.new_room, "Bench"), asyncio.Semaphore(JOINING_AT_ONCE)

    async def join(number: int) -> Screen:
        async with door:
            return await site.join(code, f"Player {number}")

    phones = await asyncio.gather(*(join(number) for number in range(seats)))
    lead = await site.lead(code, lean=True)
    key = lead.view["room"]["links"][0]["token"]
    projector = await site.open(f"/live/{code}/?role=projector&key={key}", "")
    # A collection in this process, with its thousand sockets, would count as the server's delay.
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield Crowd(lead, projector, phones)
    finally:
        gc.set_threshold(*usual)
        await asyncio.gather(*(screen.close() for screen in (lead, projector, *phones)))


class Traders:
    """A crowd playing a workload. Its last phone only watches, which keeps the round open."""

    def __init__(self, crowd: Crowd, workload: Workload) -> None:
        self.crowd, self.workload = crowd, workload
        *self.players, self.bystander = crowd.phones
        self._turns = Counter[Screen]()

    async def begin(self, tables: int = 1) -> None:
        lead = self.crowd.lead
        if tables > 1:
            # One phone at each table only watches, so that none of them finishes.
            await do(lead, Split(tables))
            await lead.ask("look")
            idle = {row["table"]: row["seat"] for row in lead.view["room"]["roster"]}.values()
            self.players = [phone for phone in self.crowd.phones if phone.seat not in idle]
        await do(lead, self.workload.start)
        for screen in (lead, *self.players):
            await screen.until(lambda view: view["room"]["round"])
        for phone in self.players:
            await do(lead, self.workload.equip(phone.seat))

    async def move(self, phone: Screen) -> Json:
        turn = self._turns[phone]
        self._turns[phone] += 1
        return await do(phone, self.workload.move(phone.seat, turn))

    async def saturate(self, seconds: float) -> float:
        """Commands a second, with every phone sending its next as soon as it has its answer."""
        before, began = self._turns.total(), time.perf_counter()

        async def keep_moving(phone: Screen) -> None:
            while time.perf_counter() - began < seconds:
                await self.move(phone)

        await asyncio.gather(*map(keep_moving, self.players))
        return (self._turns.total() - before) / (time.perf_counter() - began)

    async def say(self, phone: Screen) -> Json:
        """Now and then a table's chat is full for a moment, and a phone then tries again."""
        while (reply := await phone.perform(Send(MESSAGE))).get("retry"):
            await asyncio.sleep(SECONDS_TO_RETRY)
        return _taken(Send.kind, reply)

    async def pace(
        self, rate: float, go_on: Callable[[float], bool], chatting: bool = False
    ) -> list[float]:
        """Milliseconds to each answer, for moves or messages from random phones at random moments.

        Each counts from when it was due, so a slow server cannot hide by holding up the sender.
        """

        async def timed(due: float) -> float:
            await (self.say if chatting else self.move)(rng.choice(self.players))
            return 1000 * (time.perf_counter() - due)

        rng, sent = Random(), []
        began = due = time.perf_counter()
        while go_on((due := due + rng.expovariate(rate)) - began):
            await asyncio.sleep(due - time.perf_counter())
            sent.append(asyncio.create_task(timed(due)))
        return await asyncio.gather(*sent)


@asynccontextmanager
async def trading(
    site: Site, players: int, workload: Workload, tables: int = 1
) -> AsyncIterator[Traders]:
    async with gathered(site, players + (tables == 1)) as crowd:
        traders = Traders(crowd, workload)
        await traders.begin(tables)
        yield traders
