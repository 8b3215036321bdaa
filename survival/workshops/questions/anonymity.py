"""What may be known of a question's answers. Every screen, page, file and archive asks here.

Assume that whoever looks knows who has answered, when, at which table and in which group. So while
an anonymous question takes answers there is only their count. Afterwards there are results, if
enough people answered, and they never change again. What the facilitator typed in is no secret from
them, so it stands beside those results and counts towards nothing.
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
    # Of the seats' own answers. `answers` ends with any that were typed in.
    count: int
    answers: Sequence[Answer] = ()
    withheld: Withheld | None = None
    # There are results, or would be if the question were closed now.
    enough: bool = True
    # What was typed in and waits for the withheld answers. An archive has it all the same.
    typed_in: Sequence[Answer] = ()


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
    return max(0, len(BallotBox.of(snapshot.directory).answers.get(asked.id, ())) - asked.typed_in)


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
    # A page reads the log first, and more answers may have come or been grouped since.
    box, seq = BallotBox.of(snapshot.directory).answers.get(asked.id, {}), snapshot.state.seq
    so_far = [
        replace(a, theme=None)
        if a.theme and (a.grouped > seq or a.theme not in asked.themes)
        else a
        for a in box.values()
        if a.seq <= seq
    ]
    typed = sorted((answer for answer in so_far if answer.typed_in), key=lambda a: a.seq)
    known = _of_seats(snapshot, asked, [a for a in so_far if not a.typed_in], are_untied(box))
    if not known.count and (asked.on_paper or (typed and not asked.people)):
        return Disclosed(0, typed)
    if not typed:
        return known
    if known.withheld == "open":
        return replace(known, enough=known.enough or not known.count, typed_in=typed)
    return Disclosed(known.count, [*known.answers, *typed])


def _of_seats(
    snapshot: Snapshot, asked: AskedQuestion, given: Sequence[Answer], settled: bool
) -> Disclosed:
    state, listed = snapshot.state, snapshot.directory
    if asked.named:
        return Disclosed(len(given), sorted(given, key=lambda answer: answer.seq))
    enough = are_enough(given)
    if asked is open_question(state) and not listed.closed:
        return Disclosed(len(given), withheld="open", enough=enough)
    if not enough:
        return Disclosed(len(given), withheld="too_few", enough=False)
    # Words can be recognised, and a table or a group would narrow down whose they are.
    parts = set() if asked.form == "text" else breakdown.nameable(given, settled)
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
            a.theme or 0,
            a.grouped,
            a.option or 0,
            a.id,
        )
    )
    return Disclosed(len(given), shown)


def on_a_ballot(snapshot: Snapshot, asked: AskedQuestion) -> dict[int, str]:
    """By their `option`. Only an answer that was disclosed and is still shown has one."""
    box = BallotBox.of(snapshot.directory).answers.get(asked.id, {})
    return dict(sorted(((a.option, a.text) for a in box.values() if a.option), reverse=True))


def without_answers(listed: Directory) -> Directory:
    return with_answers(listed, {})


def with_answers(listed: Directory, answers: Mapping[int, Mapping[str, Answer]]) -> Directory:
    return listed.with_part(replace(BallotBox.of(listed), answers=answers))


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
    return any(ballot == answer.id and not answer.typed_in for ballot, answer in box.items())


def are_enough(given: Sequence[Answer]) -> bool:
    of_seats = [answer for answer in given if not answer.typed_in]
    return len(breakdown.unknown(of_seats)) >= limits.FEWEST_ANONYMOUS_ANSWERS
