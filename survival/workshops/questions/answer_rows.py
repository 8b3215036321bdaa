"""The answers to a room's questions. What may be shown of them is for `anonymity`.

An anonymous row has no seat. Its `ballot` lets a later answer, a removal or a new phone find it,
and goes as soon as none of those can matter. So do its time, its place in the order and any table
or group that is withheld, so that not even a backup tells whose it is.
"""

import secrets
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from django.db import connection
from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac
from msgspec.structs import astuple

from survival.engine import limits, slow_work
from survival.engine.log import Entry
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.sealing import keys
from survival.rooms.seats.events import Locked
from survival.workshops.questions import anonymity, breakdown, events, gathering, models
from survival.workshops.questions.commands import Moderate
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import (
    AskedQuestion,
    all_asked,
    asked_question,
    open_question,
    place_of,
)
from survival.workshops.slides.events import Written

_COLUMNS = (
    *("public_id", "seq", "seat", "table_number", "text", "value"),
    *("verdict", "quoted", "author", "group_number"),
    *("typed_in", "theme", "grouped", "option_number"),
)
# What is hidden leaves its theme, any ballot and the sponsor's report, and does not come back.
HIDDEN = {"verdict": "held", "quoted": False, "theme": None, "option_number": None}


class Stored(Mapping[int, Mapping[str, Answer]]):
    """By question and then by ballot. Each question is read when asked for, and not kept."""

    def __init__(self, room_id: int) -> None:
        self._room_id = room_id

    def __getitem__(self, question: int) -> Mapping[str, Answer]:
        return read(self._room_id, question=question)[question]

    def __iter__(self) -> Iterator[int]:
        return iter(_of(self._room_id).values_list("question", flat=True).distinct())

    def __len__(self) -> int:
        return sum(1 for _ in self)


def read(room_id: int, **where: object) -> dict[int, dict[str, Answer]]:
    found: dict[int, dict[str, Answer]] = {}
    rows = _of(room_id).filter(**where).values_list("question", "ballot", *_COLUMNS)
    for question, ballot, *answer in slow_work.paced(rows):
        found.setdefault(question, {})[ballot] = Answer(*answer)
    return found


def ballot_key(room_id: int) -> str:
    """From the server's secret key, which no backup holds."""
    return salted_hmac("ballots", str(room_id), algorithm="sha256").hexdigest()


def new_id() -> str:
    return secrets.token_hex(6)


def own_words(room_id: int, asked: AskedQuestion, seat: int, device_key: str) -> str:
    """For a participant's page."""
    if not (asked.named or device_key):
        return ""
    whose = (
        Q(seat=seat) if asked.named else Q(author__in=anonymity.authors(asked.id, seat, device_key))
    )
    return (
        _of(room_id).filter(whose, question=asked.id).values_list("text", flat=True).first() or ""
    )


def keep(
    room_id: int,
    state: RoomState,
    asked: AskedQuestion,
    seat: int,
    device_key: str,
    said: tuple[str, float | None],
) -> None:
    """A changed answer has a new id and waits again, so that no unread text reaches the wall.

    It is plain SQL, because a whole hall answers at once.
    """
    named, (text, value) = asked.named, said
    table, group = place_of(state, asked, seat)
    answer = Answer(
        new_id(),
        state.seq,
        seat if named else None,
        table,
        text and keys.of_room(room_id).seal(text),
        value,
        author="" if named else anonymity.author(asked.id, seat, device_key),
        group=group,
    )
    ballot = anonymity.ballot(asked, seat, ballot_key(room_id))
    with connection.cursor() as cursor:
        cursor.execute(
            "DELETE FROM rooms_answer WHERE room_id = %s AND question = %s AND ballot IN (%s, %s)",
            [room_id, asked.id, ballot, anonymity.authors(asked.id, seat, device_key)[1]],
        )
        cursor.execute(
            f"INSERT INTO rooms_answer (room_id, question, ballot, {', '.join(_COLUMNS)})"
            f" VALUES ({', '.join(['%s'] * (3 + len(_COLUMNS)))})",
            [room_id, asked.id, ballot, *astuple(answer)],
        )


def keep_unchanging(room_id: int, given: Iterable[tuple[int, Answer]]) -> None:
    """Nobody can replace an answer that was imported or typed in, so these need no ballot."""
    models.Answer.objects.bulk_create(
        models.Answer(
            room_id=room_id,
            question=question,
            ballot=answer.id,
            **dict(zip(_COLUMNS, astuple(answer), strict=True)),
        )
        for question, answer in given
    )


def moderate(room_id: int, state: RoomState, command: Moderate) -> None:
    asked = asked_question(state, command.question)
    given, ids = _of(room_id).filter(question=command.question), command.answers
    chosen = given.filter(verdict="waiting") if ids is None or command.only_waiting else given
    if ids is not None:
        chosen = chosen.filter(public_id__in=_with_identical(room_id, ids, question=asked.id))
    # A verdict on the answers so far would tell them apart from those still to come.
    if (
        not (asked.named or asked.closed)
        and (asked is open_question(state) or not are_final(room_id, asked))
        and set(chosen.values_list("typed_in", flat=True)) != {True}
    ):
        raise Refusal("This question is anonymous. Close it before you choose what to show.")
    if (
        not chosen.update(**({"verdict": "shown"} if command.shown else HIDDEN))
        and ids
        and not command.only_waiting
    ):
        raise Refusal("That answer has just been changed. Please read it again.")


def _with_identical(room_id: int, ids: Collection[str], **where: object) -> set[str]:
    """Words are sealed, so only reading a question's answers finds those that are the same."""
    if not ids:
        return set()
    questions = _of(room_id).filter(public_id__in=ids, **where).values("question")
    boxes = read(room_id, question__in=questions).values()
    return {id for box in boxes for id in gathering.with_identical(box.values(), set(ids))}


def quoted(room_id: int) -> set[str]:
    return set(_quotable(room_id).filter(quoted=True).values_list("public_id", flat=True))


def quote(room_id: int, ticks: Mapping[str, bool], suggested: Sequence[str]) -> None:
    ticked, unticked = (
        _with_identical(room_id, [id for id in ticks if ticks[id] is wanted])
        for wanted in (True, False)
    )
    offered = _with_identical(room_id, suggested)
    before = quoted(room_id)
    if len((before | ticked | offered) - unticked) > max(limits.QUOTES, len(before)):
        raise Refusal("A report can quote up to {limit} answers.", limit=limits.QUOTES)
    rows = _quotable(room_id)
    for some, among, wanted in (
        (offered, rows.filter(quoted=None), True),
        (ticked, rows, True),
        (unticked, rows, False),
    ):
        if some:
            among.filter(public_id__in=some).update(quoted=wanted)


def withdraw(room_id: int, asked: AskedQuestion, seats: Iterable[int]) -> None:
    key = ballot_key(room_id)
    ballots = [anonymity.ballot(asked, seat, key) for seat in seats]
    _of(room_id).filter(question=asked.id, ballot__in=ballots).delete()


def erase(room_id: int, state: RoomState, seat: int) -> None:
    """Their named answers go, and the anonymous ones of which no result can have been seen.

    Any other stays. The results before and after would differ by exactly that answer.
    """
    _of(room_id).filter(seat=seat).delete()
    key = ballot_key(room_id)
    for asked in (each for each in all_asked(state) if not each.named):
        own = _of(room_id).filter(question=asked.id, ballot=anonymity.ballot(asked, seat, key))
        if own.exists() and (asked is open_question(state) or not are_final(room_id, asked)):
            own.delete()


def is_kept(room_id: int, asked: AskedQuestion, ballot: str, answer: Answer) -> bool:
    """Under its ballot, or under its id if it has been untied since it was read."""
    return _of(room_id).filter(question=asked.id, ballot__in=[ballot, answer.id]).exists()


def are_final(room_id: int, asked: AskedQuestion) -> bool:
    """Whether an anonymous question that has left the screens must take no more answers."""
    given = read(room_id, question=asked.id).get(asked.id, {})
    return anonymity.are_untied(given) or anonymity.are_enough(list(given.values()))


def untie(room_id: int, before: RoomState, entries: Sequence[Entry], after: RoomState) -> None:
    """Drop the ballots that these entries have left with no use.

    Back undoes one Next too many, so a farewell leaves the question before it as any slide would.
    """
    just_used = in_use(before, entries)
    over = any(map(_ends_the_workshop, entries))
    for asked in all_asked(after) if over else (asked_question(after, id) for id in just_used):
        if asked.named or asked is open_question(after):
            continue
        if asked.id not in just_used or asked.closed or are_final(room_id, asked):
            _untie(room_id, asked)


def _untie(room_id: int, asked: AskedQuestion) -> None:
    """The rows are written again in the order of their random ids, as if all came with the last."""
    box = read(room_id, question=asked.id, typed_in=False).get(asked.id, {})
    if not box or anonymity.are_untied(box):
        return
    parts = [0, *breakdown.nameable(list(box.values()))]
    part = "group_number" if asked.by_group else "table_number"
    these = "FROM rooms_answer WHERE room_id = %s AND question = %s AND ballot <> public_id"
    same = "room_id, question, public_id, text, value, verdict, quoted, author"
    same += ", theme, grouped, option_number"
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO rooms_answer ({same}, ballot, seq, {part})"
            f" SELECT {same}, public_id, %s,"
            f" CASE WHEN {part} IN ({', '.join(['%s'] * len(parts))}) THEN {part} END"
            f" {these} ORDER BY public_id",
            [max(answer.seq for answer in box.values()), *parts, room_id, asked.id],
        )
        cursor.execute(f"DELETE {these}", [room_id, asked.id])


def in_use(before: RoomState, entries: Sequence[Entry]) -> set[int]:
    """The questions that may have held or taken answers while open, during these entries."""
    about = (events.Answered, events.Shown)
    found = {entry.event.question for entry in entries if isinstance(entry.event, about)}
    return found | {asked.id} if (asked := open_question(before)) else found


def _ends_the_workshop(entry: Entry) -> bool:
    if isinstance(entry.event, Written):
        return entry.event.purpose == "farewell"
    return isinstance(entry.event, Locked) and entry.actor == "server"


def _quotable(room_id: int) -> QuerySet[models.Answer]:
    return _of(room_id).filter(value=None).exclude(verdict="held")


def _of(room_id: int) -> QuerySet[models.Answer]:
    return models.Answer.objects.filter(room_id=room_id)
