"""Slows the guessing of room codes without ever locking out a room behind one address.

An address may miss many times at once, as a hall full of typists does. After that its look-ups
take turns, except for the rooms that it has found before.
"""

import threading

from cachetools import FIFOCache

from survival.engine.wording import Refusal
from survival.web.throttle import Throttle

MISSES_AT_ONCE = 300
MISSES_PER_SECOND = 2
# A wrongly configured proxy may let its visitors claim any address, so they also share these.
PROXIED_MISSES_AT_ONCE = 3000
PROXIED_MISSES_PER_SECOND = 20
LONGEST_WAIT = 3.0
_REMEMBERED = 10_000


class TooManyGuesses(Refusal):
    def __init__(self) -> None:
        super().__init__("Too many wrong codes from this network. Wait a moment and try again.")


class Guesses:
    def __init__(self) -> None:
        self._misses = Throttle(MISSES_PER_SECOND, MISSES_AT_ONCE)
        self._proxied_misses = Throttle(PROXIED_MISSES_PER_SECOND, PROXIED_MISSES_AT_ONCE)
        self._found = FIFOCache[tuple[str, str], None](_REMEMBERED)
        # After a restart a whole hall asks for one code before the first of them has found it.
        self._tried = FIFOCache[tuple[str, str], None](_REMEMBERED)
        self._writing = threading.Lock()

    def turn(self, address: str, code: str, proxied: bool = False) -> float:
        """Seconds to wait before looking this code up. Every new code counts as a miss."""
        if (address, code) in self._found or (address, code) in self._tried:
            return 0.0
        wait = max(self._misses.wait(address), self._proxied_misses.wait(None) if proxied else 0)
        if wait > LONGEST_WAIT:
            raise TooManyGuesses
        self._misses.spend(address)
        if proxied:
            self._proxied_misses.spend(None)
        with self._writing:
            self._tried[address, code] = None
        return wait

    def found(self, address: str, code: str) -> None:
        with self._writing:
            self._found[address, code] = None


guesses = Guesses()
