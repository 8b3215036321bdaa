"""What Survival gives `survival bench`: endless real exchanges, and its solvers' speed."""

import asyncio
import json
import math
import time
from collections.abc import Awaitable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from random import Random

import django

from bank import commands, deals, screen_benchmarks, solver
from bank.phones import coach
from bank.phones.state import PhoneBank
from bank.pieces import ALL_COLOURS, COLOURS, Pieces
from bank.rulebook import MOST_PIECES, MOST_RULES, Payout, Price, Rule, Rulebook
from bank.rulebooks.puzzles import PUZZLES
from bank.rulebooks.samples import random_rulebook
from bank.solver import general, levels, planner
from survival.engine.game import BotMove
from survival.engine.log import Command
from survival.engine.rounds.commands import CallTime, StartRound
from survival.rehearsal.bench.beside import Stage, on_a_stage
from survival.rehearsal.bench.browser import Browser
from survival.rehearsal.bench.crowd import do
from survival.rehearsal.bench.measures import (
    Result,
    at_least,
    at_most,
    milliseconds,
    peak_megabytes,
)
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from survival.rooms.transport.access import DEVICE_COOKIE

SEED = 2021
RANDOM_RULEBOOKS = 400
# The solver's searches under these rules use up all the time that they are given.
HARD_RULES = {
    "colours": ALL_COLOURS,
    "rules": [
        {"pays": {"red": 4}, "gets": {"yellow": 1, "domino": 1}},
        {"pays": {"green": 3, "domino": 1}, "gets": {"red": 4, "domino": 3}},
        {"pays": {"any": 2}, "gets": {"red": 4}},
    ],
}


class Mining:
    """Each seat uses Rule 1 three times and then Rule 2, which leaves it one chip richer."""

    start = StartRound("bank", confirmed=True)
    hard_start = StartRound("bank", setup={"deal": {"level": "hard"}})

    def equip(self, seat: int) -> Command:
        return commands.Grant(seat, Pieces(3, 3, 3))

    def move(self, seat: int, turn: int) -> Command:
        if turn % 4 == 3:
            return commands.Propose({seat: Pieces(domino=3)}, {seat: Pieces(3, 2, 2)}, 2)
        paid = Pieces.of("domino", COLOURS[turn % 4])
        return commands.Propose({seat: Pieces(1, 1, 1)}, {seat: paid}, 1)

    def announcement(self, turn: int) -> Command:
        return commands.ShowCounts(turn % 2 == 0)

    def best_play(self, state: PhoneBank) -> list[BotMove]:
        if (trade := coach.next_trade(state)) is None:
            return []
        proposer, *others = trade.gives
        return [
            BotMove(proposer, commands.Propose(trade.gives, trade.gets, trade.rule)),
            *(BotMove(seat, commands.Accept(state.last_offer + 1)) for seat in others),
        ]


def solving() -> Iterator[Result]:
    pools = [Pieces(*deals.choose(1000, level)) for level in ("easy", "medium", "hard", "brutal")]
    slowest = max(
        milliseconds(partial(solver.moves, pool, 1000, jokers))
        for pool in pools
        for jokers in (False, True)
    )
    yield at_most("Survival solved with every move, 1,000 players", slowest, 10, "ms")


def searching() -> Iterator[Result]:
    for players, target in ((12, 200), (48, 2000)):
        slowest = max(
            _proving(puzzle.rulebook, Pieces.of_chips(chips), players)
            for puzzle in PUZZLES.values()
            for chips in filter(None, levels.levels(puzzle.rulebook, players))
        )
        yield at_most(f"Every shipped puzzle proven, {players} players", slowest, target, "ms")
    rng = Random(SEED)
    books = [
        random_rulebook(rng, 4, rng.choice((4, 8, MOST_PIECES))) for _ in range(RANDOM_RULEBOOKS)
    ]
    proven = [_proving(book, _even_pool(book, 8), 8) <= 2000 for book in books]
    share = 100 * sum(proven) / len(proven)
    yield at_least("Random rulebooks of up to four rules proven in 2 s, 8 players", share, 95, "%")
    # In a process of its own, so that its memory can be told from the benchmark's.
    with ProcessPoolExecutor(1, get_context("spawn"), django.setup) as process:
        seconds, megabytes = process.submit(_at_the_limits).result()
    yield at_most("The slowest plan for a rulebook at the limits", seconds, 5, "s")
    yield at_most("Memory of a process that makes those plans", megabytes, 300, "MB")


def _proving(rulebook: Rulebook, pool: Pieces, players: int) -> float:
    """Milliseconds, with no cache. An answer that is not proven counts as for ever."""
    began = time.perf_counter()
    proven = general.solve(rulebook, pool, players).proven
    return 1000 * (time.perf_counter() - began) if proven else math.inf


def _even_pool(rulebook: Rulebook, players: int) -> Pieces:
    return Pieces.of_chips(levels.even(len(rulebook.colours), players))


def _at_the_limits() -> tuple[float, float]:
    """Large random rulebooks, and some whose every exchange can be paid in thousands of ways."""
    rng = Random(SEED)
    books = [random_rulebook(rng, MOST_RULES, MOST_PIECES) for _ in range(20)]
    for gets in (Payout(red=6, blue=5, domino=1), Payout(white=10, choice=1, domino=1)):
        rules = (Rule(Price(any=MOST_PIECES - same, same=same), gets) for same in range(MOST_RULES))
        books.append(Rulebook(ALL_COLOURS, tuple(rules)))
    plans = (
        partial(planner.plan, levels.even(len(book.colours), n), n, rulebook=book)
        for book in books
        for n in (48, planner.MOST_PLAYERS)
    )
    return max(milliseconds(plan, 1) for plan in plans) / 1000, peak_megabytes()


async def late_entries(stage: Stage) -> list[Result]:
    """Each entry makes the debrief that is being worked out useless."""
    lead = await stage.site.lead(await asyncio.to_thread(stage.site.new_room))
    setup = {"rules": HARD_RULES, "real_chips": True, "players": 48}
    await do(lead, StartRound("bank", setup=setup, confirmed=True))
    await do(lead, CallTime(), first := {"number": 1, "take": 1})

    async def record() -> None:
        for pays in [Pieces(blue=2)] * 4 + [Pieces(white=2)] * 4:
            await do(lead, commands.Record(3, pays=pays), first)
            await asyncio.sleep(0.3)
        await lead.until(lambda view: view.get("debrief"))

    results = await stage.beside("Eight late entries", record)
    await lead.close()
    return results


async def participants_pages(stage: Stage) -> list[Result]:
    code = await asyncio.to_thread(stage.site.new_room)
    lead, phones = await stage.site.lead(code), [Browser(stage.server.port) for _ in range(40)]
    for number, phone in enumerate(phones):
        await phone.join(code, f"Person {number}")
    await do(lead, AddBots(24 * 12 + 12 - len(phones)))
    await do(lead, Split(24))
    await do(lead, StartRound("bank", setup={"rules": HARD_RULES}, confirmed=True))
    await lead.until(lambda view: view["room"]["round"])
    for number, phone in enumerate(phones):
        screen = await stage.site.open(f"/live/{code}/", phone.cookies[DEVICE_COOKIE])
        seat, pays = screen.seat, Pieces(**screen.view["seat"]["view"]["hand"])
        if number < 8:  # With extra chips, a table's positions must all be searched afresh.
            await do(lead, commands.Grant(seat, Pieces(blue=2, white=1 + number)))
        await do(screen, commands.Propose({seat: pays}, {seat: Pieces(red=4)}, 3))
        await screen.close()

    async def end_and_read() -> None:
        await do(lead, CallTime())
        await asyncio.gather(*(phone.get(f"/join/{code}/page/") for phone in phones))

    results = await stage.beside("40 pages after 24 tables", end_and_read)
    await lead.close()
    return results


async def planning(stage: Stage) -> list[Result]:
    rules, sizes = json.dumps(HARD_RULES), ",".join(map(str, range(20, 70)))

    def plan() -> Awaitable[bytes]:
        return stage.owner.get("/games/bank/plan.json", players=48, tables=sizes, rules=rules)

    async def rate() -> None:
        asked = ({"players": players, "rules": rules} for players in range(80, 88))
        ratings = (stage.owner.get("/games/bank/rules/rating.json", **each) for each in asked)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*ratings), 10)

    return [
        *await stage.beside("A plan for 50 sizes of table", plan),
        *await stage.beside("Eight ratings at once", rate),
    ]


WORKLOAD = Mining()
BENCHMARKS = {
    "bank": solving,
    "rulebooks": searching,
    "beside-debriefs": on_a_stage(late_entries),
    "beside-pages": on_a_stage(participants_pages),
    "beside-plans": on_a_stage(planning),
    **screen_benchmarks.BENCHMARKS,
}
