import asyncio

import pytest

from survival.engine.log import Role
from survival.engine.wording import NotSaved
from survival.rooms.live.viewers import Viewer
from survival.rooms.transport import conversation, guessing
from survival.rooms.transport.guessing import Guesses, TooManyGuesses
from survival.web.throttle import Throttle


def test_guessing_is_stopped_but_a_room_that_the_address_knows_stays_open():
    guesses = Guesses()
    guesses.found("venue", "ACDEFH")
    with pytest.raises(TooManyGuesses):
        [guesses.turn("venue", f"GUESS{n}") for n in range(2 * guessing.MISSES_AT_ONCE)]
    assert guesses.turn("venue", "ACDEFH") == guesses.turn("elsewhere", "GUESS1") == 0


async def test_a_bankers_burst_is_slowed_and_only_a_flood_from_many_connections_is_refused(
    monkeypatch,
):
    now, waits = [0.0], []
    throttle, banker = Throttle(rate=4, burst=3, clock=lambda: now[0]), Viewer(Role.BANKER)

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    for _ in range(3 + 100):
        await conversation.take_turn(throttle, banker)
        now[0] = sum(waits)
    assert waits == [0.25] * 100
    for _ in range(8):  # No time passes, as when each comes on a connection of its own.
        await conversation.take_turn(throttle, banker)
    with pytest.raises(NotSaved):
        await conversation.take_turn(throttle, banker)
    await conversation.take_turn(throttle, Viewer(Role.PLAYER, seat=1))
