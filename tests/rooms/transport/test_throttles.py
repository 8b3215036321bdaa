import pytest

from survival.rooms.transport import guessing
from survival.rooms.transport.guessing import Guesses, TooManyGuesses
from survival.throttle import Throttle


def test_a_bucket_allows_a_burst_and_then_refills():
    now = [100.0]
    throttle = Throttle(rate=2, burst=3, clock=lambda: now[0])
    assert [throttle.allows("a") for _ in range(4)] == [True, True, True, False]
    assert throttle.allows("b")
    now[0] += 0.5
    assert [throttle.allows("a") for _ in range(2)] == [True, False]


def test_guessing_is_stopped_but_a_room_that_the_address_knows_stays_open():
    guesses = Guesses()
    guesses.found("venue", "ACDEFH")
    with pytest.raises(TooManyGuesses):
        [guesses.turn("venue", f"GUESS{n}") for n in range(2 * guessing.MISSES_AT_ONCE)]
    assert guesses.turn("venue", "ACDEFH") == guesses.turn("elsewhere", "GUESS1") == 0
