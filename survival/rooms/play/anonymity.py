"""What keeps an anonymous answer from being traced to a seat."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from survival import tokens
from survival.rooms import limits
from survival.rooms.play.workshop import Poll
from survival.rooms.questions import Answer


def voice(code: str, device_secret: str) -> str:
    """The server keeps a different digest of that secret, from which this one does not follow."""
    return tokens.digest(f"voice in {code}: {device_secret}")


def ballot(poll: Poll, seat: int, voice: str) -> str:
    """The same each time that one person answers one question, so that they count once.

    A facilitator who acts for a seat has no voice, and so is never handed its phone's ballot.
    """
    if poll.asked.named:
        return f"seat {seat}"
    return tokens.digest(f"ballot {poll.id}: {voice or seat}")[:32]


def discreet(poll: Poll, answers: Iterable[Answer]) -> list[Answer]:
    """Answers as they may leave the room's directory: anonymous ones lose what could place them.

    They are sorted by what they say, because their order could be set against who joined when.
    """
    given = list(answers)
    if poll.asked.named:
        return sorted(given, key=lambda answer: answer.seq)
    named = _tables_to_name(poll, Counter(answer.table for answer in given))
    given = [answer if answer.table in named else replace(answer, table=None) for answer in given]
    return sorted(
        given, key=lambda a: (a.value or 0, a.text, a.table or 0, a.verdict, a.quoted is True)
    )


def _tables_to_name(poll: Poll, counts: Counter[int | None]) -> set[int]:
    fewest = limits.ANSWERS_TO_NAME_A_TABLE
    named = sorted((count, table) for table, count in counts.items() if table and count >= fewest)
    # While answers can still come, one from a table that is held back would stand out as it came.
    if not poll.closed and not len(named) >= poll.asked.tables > 1:
        return set()
    # One or two answers could be found by subtraction, so the smallest table goes with them.
    if 0 < counts.total() - sum(count for count, _ in named) < fewest:
        del named[:1]
    return {table for _, table in named}
