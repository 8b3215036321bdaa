"""Slow work takes turns, is shared, is bounded and stops when nobody wants it."""

import asyncio
import gc
import threading
import time
from collections import Counter

import pytest
from django.db import transaction

from survival.engine import searches, slow_work
from survival.rooms.live.slow_threads import SlowThreads


@pytest.fixture
def pages():
    return SlowThreads(6, "test-page", urgent=False)


@pytest.fixture
def go_on():
    yield (event := threading.Event())
    event.set()


def work_until(event, each_time=lambda: None):
    while not event.wait(0.001):
        slow_work.checkpoint()
        each_time()


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():
            await asyncio.sleep(0.002)


def begin(threads, work, **options):
    return asyncio.ensure_future(threads.run(work, **options))


async def test_jobs_take_turns_and_no_two_run_at_once(pages, go_on):
    running, together, ticks = set(), [], Counter()

    def tick():
        running.add(me := threading.get_ident())
        time.sleep(0.001)
        together.append(len(running))
        ticks[me] += 1
        running.remove(me)

    jobs = [begin(pages, lambda: work_until(go_on, tick)) for _ in range(2)]
    await until(lambda: len(ticks) == 2 and min(ticks.values()) > 30)
    go_on.set()
    await asyncio.gather(*jobs)
    assert set(together) == {1}


@pytest.mark.parametrize(("repeatable", "end"), [(True, "stopped"), (False, "finished")])
async def test_abandoned_work_stops_unless_it_changes_something(pages, go_on, repeatable, end):
    ticks, ends = [], []

    def work():
        try:
            work_until(go_on, lambda: ticks.append(1))
            ends.append("finished")
        except slow_work.Unwanted:
            ends.append("stopped")

    job = begin(pages, work, repeatable=repeatable)
    await until(lambda: ticks)
    job.cancel()
    await asyncio.wait([job])
    ticks.clear()
    await until(lambda: ends or len(ticks) > 5)
    go_on.set()
    await until(lambda: ends)
    assert ends == [end]


async def test_an_answer_is_worked_out_once_and_those_who_wait_hold_no_thread(pages, go_on):
    begun = []

    @searches.Slow
    def answer(question):
        begun.append(question)
        work_until(go_on)
        return 42

    askers = [begin(pages, lambda: answer("why")) for _ in range(5 * pages.count)]
    await until(lambda: begun)
    assert await asyncio.wait_for(pages.run(lambda: "another page"), 30) == "another page"
    go_on.set()
    assert (set(await asyncio.gather(*askers)), begun) == ({42}, ["why"])


async def test_when_the_first_to_ask_leaves_the_second_still_gets_the_answer(pages, go_on):
    begun = []

    @searches.Slow
    def answer():
        begun.append(1)
        work_until(go_on)
        return 42

    first = begin(pages, answer)
    await until(lambda: begun)
    second, third = begin(pages, answer), begin(pages, answer)
    await pages.run(lambda: None)
    third.cancel()
    first.cancel()
    await until(lambda: len(begun) == 2)
    go_on.set()
    assert await second == 42


async def test_only_two_long_jobs_go_on_and_short_ones_pass_them(pages, go_on, monkeypatch):
    monkeypatch.setattr(slow_work, "SHORT_SECONDS", 0)
    ticks = Counter()
    jobs = [
        begin(pages, lambda n=n: work_until(go_on, lambda: ticks.update([n]))) for n in range(5)
    ]
    # A tick takes a millisecond or more, so a job's first turn has room for ten.
    await until(lambda: ticks.total() > 300)
    assert sum(count > 20 for count in ticks.values()) == slow_work.LONG_AT_ONCE
    assert await pages.run(lambda: "a short page") == "a short page"
    go_on.set()
    await asyncio.gather(*jobs)


async def test_a_room_does_not_wait_behind_long_pages_for_work_that_it_shares(
    pages, go_on, monkeypatch
):
    monkeypatch.setattr(slow_work, "SHORT_SECONDS", 0)
    ticks, begun = Counter(), []

    @searches.Slow
    def debrief():
        begun.append(1)
        for _ in slow_work.paced(range(50)):
            time.sleep(0.001)
        return "explained"

    jobs = [begin(pages, lambda n=n: work_until(go_on, lambda: ticks.update([n]))) for n in (1, 2)]
    await until(lambda: min(ticks[1], ticks[2]) > 20)
    jobs.append(begin(pages, debrief))
    await until(lambda: begun)
    room = SlowThreads(1, "test-room", urgent=True).run(debrief)
    assert (await asyncio.wait_for(room, 30), begun) == ("explained", [1])
    go_on.set()
    await asyncio.gather(*jobs)


async def test_a_room_does_not_wait_for_a_page_that_is_stuck(pages, go_on):
    begun = []
    stuck = begin(pages, lambda: begun.append(1) or go_on.wait())
    await until(lambda: begun)
    assert await asyncio.wait_for(SlowThreads(1, "test-room", True).run(lambda: 7), 30) == 7
    go_on.set()
    await stuck


async def test_slow_work_steps_aside_for_live_play_and_its_clock_stands_still(pages, monkeypatch):
    monkeypatch.setattr(slow_work, "ASIDE_SECONDS", 30)
    monkeypatch.setattr(slow_work, "live_play", type(slow_work.live_play)())
    order = []

    def work():
        order.append("begun")
        wall, own = time.monotonic(), slow_work.clock()
        slow_work.checkpoint()
        order.append("slow")
        return (time.monotonic() - wall) - (slow_work.clock() - own)

    with slow_work.live_play():
        job = begin(pages, work)
        await until(lambda: order)
        await asyncio.sleep(0.2)
        order.append("live")
    assert await job > 0
    assert order == ["begun", "live", "slow"]


def test_a_searchs_clock_stands_still_while_garbage_is_collected():
    def a_long_collection(phase, _):
        until = time.thread_time() + 0.05
        while phase == "start" and time.thread_time() < until:
            pass

    wall, own = time.monotonic(), slow_work.clock()
    gc.callbacks.append(a_long_collection)
    try:
        gc.collect(0)
    finally:
        gc.callbacks.remove(a_long_collection)
    own = slow_work.clock() - own
    assert time.monotonic() - wall - own >= 0.05


def test_a_searchs_clock_stands_still_while_the_computer_does_something_else():
    wall, own = time.monotonic(), slow_work.clock()
    time.sleep(0.05)
    own = slow_work.clock() - own
    assert time.monotonic() - wall - own >= 0.04


async def test_no_patience_holds_on_another_thread():
    square = searches.Slow(lambda n: n * n)
    with searches.limited():
        assert await asyncio.to_thread(searches.if_ready, lambda: square(3), None) is None
    assert square(3) == 9


async def test_live_play_that_never_rests_does_not_starve_slow_work(pages):
    with slow_work.live_play():
        assert await asyncio.wait_for(pages.run(lambda: sum(slow_work.paced(range(999)))), 30)


async def test_a_job_never_waits_while_it_holds_the_database(pages, transactional_db, monkeypatch):
    monkeypatch.setattr(slow_work, "ASIDE_SECONDS", 60)
    monkeypatch.setattr(slow_work, "live_play", type(slow_work.live_play)())
    with slow_work.live_play():
        await asyncio.wait_for(pages.run(transaction.atomic(slow_work.checkpoint)), 30)


def test_searches_that_each_have_their_own_limit_share_one_in_all():
    double = searches.Slow(lambda number: 2 * number)
    with searches.limited(60):
        assert double(1) == 2
    with searches.in_all(0):
        assert double(2) == 4  # What cannot be done without is still worked out.
        with searches.limited(60):
            assert [searches.if_ready(lambda n=n: double(n), None) for n in (1, 3)] == [2, None]
