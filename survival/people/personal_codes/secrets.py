"""Making and reading personal codes, and the limit on guessing them.

There are 20⁹ = 5.12e11 codes. A code alone is a guess at everybody, so in a room of 2,000 it is
right once in 256 million times. A room takes 8,740 such guesses a day, from all addresses
together: one chance in 29,000.

Nothing tells a guesser from the hall behind the same address, so using those up must shut nobody
out. A code then needs its owner's name, which makes it a guess at one person. Each name has 1,450
a day from each address: with all 2,000 names, one chance in 176,000. Even 1,000 guesses a second,
from any number of addresses, have one chance in 5,900 a day.
"""

from collections.abc import Callable, Hashable
from typing import TypeVar

from django.http import HttpRequest

from survival.engine import tokens
from survival.engine.wording import Refusal
from survival.rooms import codes
from survival.rooms.seats.names import likeness
from survival.web.network import client_address
from survival.web.throttle import Throttle

T = TypeVar("T")

LENGTH = 9

_alone = Throttle(rate=1 / 10, burst=100)
_with_a_name = Throttle(rate=1 / 60, burst=10)


class TooManyWrongCodes(Refusal):
    pass


class NameNeeded(TooManyWrongCodes):
    def __init__(self) -> None:
        super().__init__("Many wrong codes have been tried here, so please type your name too.")


def new_code() -> str:
    return codes.new_code(LENGTH)


def tidy(typed: str) -> str:
    return codes.tidy(typed)


def spaced(code: str) -> str:
    return " ".join(code[start : start + 3] for start in range(0, len(code), 3))


def guess(
    request: HttpRequest,
    place: Hashable,
    typed: str,
    find: Callable[[str], T | None],
    name: str = "",
) -> T | None:
    """Whom `find` finds by the tidied code. Raises `TooManyWrongCodes`, and counts only misses.

    `place` is the room or the practice link. With a `name`, `find` must find nobody but its bearer.
    """
    if len(code := tidy(typed)) != LENGTH:
        return None
    whose = place, client_address(request), tokens.digest(likeness(name))
    throttle, key = (_with_a_name, whose) if name else (_alone, place)
    if throttle.wait(key):
        if name:
            raise TooManyWrongCodes("Too many wrong codes. Wait a minute and try again.")
        raise NameNeeded
    if (found := find(code)) is None:
        throttle.spend(key)
    return found
