"""What may be known of a question's answers. Every screen, page, file and archive asks here.

Assume that whoever looks knows who has answered, when, at which table and in which group. So while
an anonymous question takes answers there is only their count. Afterwards there are results, if
enough people answered, and they never change again.
"""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits, tokens
from survival.engine.directory import Directory
from survival.engine.snapshot import Snapshot
from survival.workshops.questions import breakdown
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import AskedQuestion, BallotBox, open_question

# Why there is only a count: answers can still come, or too few did.
Withheld: TypeAlias = Literal["open", "too_few"]


class Disclosed(Struct, frozen=True):
    count: int
    answers: Sequence[Answer] = ()
    withheld: Withheld | None = None
    # There are results, or would be if the question were closed now.
    enough: bool = True


def author(question: int, seat: int, device_key: str) -> str:
    """Lets a device read what it gave for this seat. Whoever acts for a seat has no device_key."""
    return device_key and tokens.digest(f"ballot {question} of seat {seat}: {device_key}")[:32]


def authors(question: int, seat: int, device_key: str) -> tuple[str, str]:
    """The second is how a database from before migration 0008 names the same author."""
    return author(question, seat, device_key), tokens.digest(f"ballot {question}: {device_key}")[
        :32
    ]


def ballot(asked: AskedQuestion, seat: int, key: str) -> str:
    """The same each time that one seat answers one question, on any phone, so that it counts once.

    An anonymous one needs the server's `key`, and is dropped once no answer can replace it.
    """
    return f"seat {seat}" if asked.named else tokens.digest(f"{key} {asked.id} {seat}")[:32]


def count(snapshot: Snapshot, asked: AskedQuestion) -> int:
    return len(BallotBox.of(snapshot.directory).answers.get(asked.id, ()))


def own(snapshot: Snapshot, asked: AskedQuestion, seat: int, device_key: str) -> Answer | None:
    """A seat's answer to the open question. It is blank for any device but the one that gave it."""
    listed = snapshot.directory
    given = (
        BallotBox.of(listed)
        .answers.get(asked.id, {})
        .get(ballot(asked, seat, BallotBox.of(listed).key))
    )
    if (
        given is None
        or asked.named
        or (device_key and given.author in authors(asked.id, seat, device_key))
    ):
        return given
    return replace(given, text="", value=None) if device_key or not given.author else None


def disclosed(snapshot: Snapshot, asked: AskedQuestion) -> Disclosed:
    state, listed = snapshot.state, snapshot.directory
    # A page reads the log first, and more answers may have come since.
    box = BallotBox.of(listed).answers.get(asked.id, {})
    given = [answer for answer in box.values() if answer.seq <= state.seq]
    if asked.named:
        return Disclosed(len(given), sorted(given, key=lambda answer: answer.seq))
    enough = are_enough(given)
    if asked is open_question(state) and not listed.closed:
        return Disclosed(len(given), withheld="open", enough=enough)
    if not enough:
        return Disclosed(len(given), withheld="too_few", enough=False)
    # Words can be recognised, and a table or a group would narrow down whose they are.
    parts = set() if asked.form == "text" else breakdown.nameable(given, are_untied(box))
    shown = [
        replace(a, seq=0, author="")
        if breakdown.part_of(a) in parts
        else replace(a, seq=0, author="", table=None, group=None)
        for a in given
    ]
    # In order of what they say, because the order in which they came is that of who answered.
    shown.sort(
        key=lambda a: (
            a.value or 0,
            a.text,
            breakdown.part_of(a) or 0,
            a.verdict,
            a.quoted is True,
            a.id,
        )
    )
    return Disclosed(len(given), shown)


def on_a_ballot(snapshot: Snapshot, asked: AskedQuestion) -> dict[int, str]:
    """By their `option`. Only an answer that was disclosed and is still shown has one."""
    box = BallotBox.of(snapshot.directory).answers.get(asked.id, {})
    return dict(sorted((a.option, a.text) for a in box.values() if a.option))


def without_answers(listed: Directory) -> Directory:
    return listed.with_part(replace(BallotBox.of(listed), answers={}))


def with_answer(listed: Directory, asked: AskedQuestion, seat: int, answer: Answer) -> Directory:
    """For a room that has no database."""
    box = BallotBox.of(listed)
    given = {**box.answers.get(asked.id, {}), ballot(asked, seat, box.key): answer}
    return listed.with_part(replace(box, answers={**box.answers, asked.id: given}))


def with_votes(listed: Directory, votes: Mapping[int, Mapping[int, float]]) -> Directory:
    """These named questions have their seats' earlier votes, less any that were withdrawn since."""
    then = {
        question: {
            ballot: replace(answer, seq=0, value=by_seat[answer.seat])
            for ballot, answer in BallotBox.of(listed).answers.get(question, {}).items()
            if answer.seat is not None and answer.seat in by_seat
        }
        for question, by_seat in votes.items()
    }
    box = BallotBox.of(listed)
    return listed.with_part(replace(box, answers=ChainMap(then, box.answers)))  # type: ignore[arg-type]


def are_untied(box: Mapping[str, Answer]) -> bool:
    """Whether these are final, and have lost their order and the parts that are withheld."""
    return any(ballot == answer.id for ballot, answer in box.items())


def are_enough(given: Sequence[Answer]) -> bool:
    return len(breakdown.unknown(given)) >= limits.FEWEST_ANONYMOUS_ANSWERS
