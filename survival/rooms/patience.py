"""Slow answers, such as a solver's, that a live room must never wait for.

A `Slow` function remembers its answers. Ordinarily it works one out when it is asked. Where
patience has run out, it raises `NotReady` instead, and the room does that work on another thread.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Generic, TypeAlias, TypeVar, TypeVarTuple

from survival.rooms.wording import NotSaved

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")
Work: TypeAlias = Callable[[], object]

_REMEMBERED = 4096
_limit: ContextVar[tuple[float, list[Work]] | None] = ContextVar("limit", default=None)


class NotReady(NotSaved):
    def __init__(self, work: Work) -> None:
        super().__init__("The computer is still working this out. Try again in a moment.")
        self.work = work


@contextmanager
def limited(seconds: float = 0) -> Iterator[list[Work]]:
    """No new work is begun after so many seconds. The list collects the work that was put off."""
    put_off: list[Work] = []
    token = _limit.set((time.monotonic() + seconds, put_off))
    try:
        yield put_off
    finally:
        _limit.reset(token)


def if_ready(answer: Callable[[], T], otherwise: T) -> T:
    try:
        return answer()
    except NotReady:
        return otherwise


class Slow(Generic[*Arguments, T]):
    """A decorator. The function's arguments must be hashable, and its answers never changed."""

    def __init__(self, function: Callable[[*Arguments], T]) -> None:
        self._function = function
        self._answers: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, *arguments: *Arguments) -> T:
        with self._lock:
            if arguments in self._answers:
                self._answers.move_to_end(arguments)
                return self._answers[arguments]
        if (limit := _limit.get()) and time.monotonic() >= limit[0]:
            limit[1].append(work := partial(self, *arguments))
            raise NotReady(work)
        return self.remember(arguments, self._function(*arguments))

    def remember(self, arguments: tuple[*Arguments], answer: T) -> T:
        """The first answer stands, so that two screens never show different ones."""
        with self._lock:
            answer = self._answers.setdefault(arguments, answer)
            if len(self._answers) > _REMEMBERED:
                self._answers.popitem(last=False)
        return answer
