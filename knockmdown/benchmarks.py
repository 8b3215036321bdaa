"""What Knock 'm Down gives `survival bench`. The solver keeps no cache, so every run is cold."""

import asyncio
import time
from collections.abc import Iterator
from functools import partial

import numpy as np
from django.urls import reverse

from knockmdown import commands, limits, solver
from knockmdown.dice import CLASSIC, total_of
from knockmdown.play.settings import Setup
from knockmdown.practice import rules
from knockmdown.solver import paper
from survival.engine.rounds.commands import CallTime, StartRound
from survival.rehearsal.bench import neighbours, stock
from survival.rehearsal.bench.beside import Stage, on_a_stage
from survival.rehearsal.bench.crowd import Crowd, do, gathered
from survival.rehearsal.bench.measures import Result, at_least, at_most, milliseconds, p95
from survival.rehearsal.client import Site
from survival.rehearsal.private import private_server

ROLLS = 20


def solving() -> Iterator[Result]:
    weights = CLASSIC.dice.weights
    classic = milliseconds(partial(solver.optimum, CLASSIC.tokens, weights))
    yield at_most("The classic optimum", classic, 20, "ms")
    slowest = max(milliseconds(partial(solver.optimum, *game), 1) for game in _at_the_limits())
    yield at_most("The slowest optimum at the limits", slowest, 2000, "ms")
    recursion = milliseconds(partial(paper.optimum_by_recursion, 24, weights), 1)
    gain = recursion / milliseconds(partial(solver.optimum, 24, weights))
    yield at_least("24 tokens on 2d6, against the paper's recursion", gain, 300, "×")


def _at_the_limits() -> Iterator[tuple[int, list[float]]]:
    """The most tokens, on odds that range from all but equal to as uneven as is allowed."""
    for bins in (2, 3, 16, limits.MOST_BINS):
        for ratio in (1.001, 1.1, 2, 30, limits.WIDEST_RATIO):
            one_favourite = np.append(np.ones(bins - 1), ratio)
            for odds in (np.linspace(1, ratio, bins), np.geomspace(1, ratio, bins), one_favourite):
                yield limits.most_tokens(bins), odds.tolist()
    yield limits.MOST_TOKENS, list(total_of(3, 20).weights)


def racing() -> Iterator[Result]:
    with private_server() as server:
        reach, revealed, stall = asyncio.run(_race(server.site()))
    yield at_most("A roll reaching all of 1,000 phones, p95", reach, 500, "ms")
    yield at_most("1,000 allocations scored and shown on every phone", revealed, 2000, "ms")
    yield at_most("The longest wait on a socket meanwhile", stall, 250, "ms")


async def _race(site: Site) -> tuple[float, float, float]:
    async with gathered(site, 1000) as crowd:
        await do(crowd.lead, StartRound("knockmdown"))
        rng, bins = np.random.default_rng(1), len(CLASSIC.dice.weights)
        for phone in crowd.phones:
            await phone.until(lambda view: view["room"]["round"])
            board = rng.multinomial(CLASSIC.tokens, [1 / bins] * bins)
            await do(phone, commands.Allocate(tuple(board.tolist())))
        await do(crowd.lead, commands.ClosePlacing())
        reached = [await crowd.reach(commands.Roll()) for _ in range(ROLLS)]

        reveal, waits = asyncio.create_task(_reveal(crowd)), []
        while not reveal.done():
            began = time.perf_counter()
            await crowd.projector.ask("ping")
            waits.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.01)
        return p95(reached), reveal.result(), max(waits)


async def _reveal(crowd: Crowd) -> float:
    began = time.perf_counter()
    await do(crowd.lead, CallTime())
    for phone in crowd.phones:
        await phone.until(lambda view: view["debrief"] and view["debrief"]["view"])
    return 1000 * (time.perf_counter() - began)


async def removing_pupils(stage: Stage) -> list[Result]:
    paths = (await stage.prepare(class_of, 2 * neighbours.ERASED + 20)).split()
    return await neighbours.erasing(
        stage, "Removing a pupil", lambda: stage.owner.post(paths.pop()), []
    )


def class_of(pupils: int) -> str:
    """The address that removes each pupil of a new practice link, with spaces between."""
    practice = rules.create(stock.owner().pk, Setup(), rules.Terms())
    enrolled = (rules.enrol(practice, f"Pupil {n}", f"device {n}") for n in range(pupils))
    return " ".join(reverse("knockmdown:remove_pupil", args=[practice.pk, p.pk]) for p in enrolled)


BENCHMARKS = {"knockmdown": solving, "race": racing, "beside-pupils": on_a_stage(removing_pupils)}
