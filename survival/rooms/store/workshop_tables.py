"""A workshop's part of what is kept beside the log: wordings, answers and the sponsor's report."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias, TypeVar

import msgspec
from django.db import connection
from msgspec.structs import replace

from survival.rooms import models, questions, slides, sponsor
from survival.rooms.agenda import Agenda, AgendaDropped, UseAgenda
from survival.rooms.log import Request, plain
from survival.rooms.play import agendas, anonymity, typed
from survival.rooms.play.state import RoomState
from survival.rooms.questions import Answer, Question
from survival.rooms.slides import Words
from survival.rooms.sponsor import ReportChoices
from survival.rooms.store import keys
from survival.rooms.wording import Refusal

Worded: TypeAlias = Question | Words | Agenda
T = TypeVar("T", bound=Worded)

_KINDS: dict[str, type[Worded]] = {"question": Question, "slide": Words, "agenda": Agenda}
_ANSWER = ("public_id", "seq", "seat", "table_number", "text", "value", "verdict", "quoted")
_IDS_AT_ONCE = 500


def file(room_id: int, request: Request, state: RoomState) -> None:
    """`state` is the room just after the command's one event."""
    match command := request.command:
        case questions.Ask():
            keep_wording(room_id, state.seq, typed.clean_question(command))
        case slides.WriteSlide():
            words = typed.clean_words(command)
            if command.purpose == "slide" and words == Words():
                raise Refusal("Please give the slide a heading or some text.")
            keep_wording(room_id, state.seq, words)
        case UseAgenda(agenda):
            keep_wording(room_id, state.seq, agendas.clean_agenda(agenda))
        case questions.GiveAnswer() if isinstance(request.actor, int):
            _keep_answer(room_id, request.actor, request.voice, command, state)
        case questions.Moderate(question, shown, ids):
            given = models.Answer.objects.filter(room_id=room_id, question=question)
            chosen = (
                given.filter(verdict="waiting") if ids is None else given.filter(public_id__in=ids)
            )
            if not chosen.update(verdict="shown" if shown else "held") and ids:
                raise Refusal("That answer has just been changed. Please read it again.")
        case sponsor.EditReport(choices, quoted):
            keep_report(room_id, choices=plain(typed.clean_report(choices)))
            _quote(room_id, quoted)
        case sponsor.SetLogo(png):
            keep_logo(room_id, png)


def keep_wording(room_id: int, seq: int, words: Worded) -> None:
    kind = next(name for name, shape in _KINDS.items() if isinstance(words, shape))
    data = msgspec.json.encode(words).decode()
    models.Wording.objects.create(room_id=room_id, seq=seq, kind=kind, data=data)


def keep_report(room_id: int, **fields: Any) -> None:
    models.SponsorReport.objects.update_or_create(room_id=room_id, defaults=fields)


def keep_logo(room_id: int, png: bytes) -> None:
    keep_report(room_id, logo=png, logo_digest=hashlib.sha256(png).hexdigest()[:16] if png else "")


def new_answer_id() -> str:
    return secrets.token_hex(6)


def erase(room_id: int) -> None:
    """The report's text. The logo, the colour and the choice of sections name nobody, and stay."""
    nameless = replace(report(room_id)[0], client="", led_by="", commentary="")
    models.SponsorReport.objects.filter(room_id=room_id).update(choices=plain(nameless))


def wordings(room_id: int, first: int = 1) -> dict[int, Worded]:
    rows = models.Wording.objects.filter(room_id=room_id, seq__gte=first).order_by("seq")
    return {
        seq: msgspec.json.decode(data, type=_KINDS[kind])
        for seq, kind, data in rows.values_list("seq", "kind", "data")
    }


def wording(room_id: int, seq: int, kind: type[T]) -> T | None:
    """Plain SQL, like `_keep_answer`, because a whole hall answers at once."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT data FROM rooms_wording WHERE room_id = %s AND seq = %s"
            " AND seq > (SELECT erased_seq FROM rooms_room WHERE id = room_id)",
            [room_id, seq],
        )
        row = cursor.fetchone()
    return msgspec.json.decode(keys.unseal(row[0]), type=kind) if row else None


def current_agenda(room_id: int) -> Agenda | None:
    """For a page, which has not folded the room's log."""
    rows = models.Wording.objects.filter(room_id=room_id, kind="agenda").order_by("seq")
    if (latest := rows.last()) is None:
        return None
    dropped = models.Event.objects.filter(
        room_id=room_id, seq__gt=latest.seq, type=AgendaDropped.kind
    )
    return None if dropped.exists() else msgspec.json.decode(latest.data, type=Agenda)


def answers(room_id: int, **where: object) -> dict[int, dict[str, Answer]]:
    """By question, and then by ballot."""
    found: dict[int, dict[str, Answer]] = {}
    rows = models.Answer.objects.filter(room_id=room_id, **where)
    for question, ballot, *answer in rows.values_list("question", "ballot", *_ANSWER):
        found.setdefault(question, {})[ballot] = Answer(*answer)
    return found


def keep_answers(room_id: int, given: Iterable[tuple[int, Answer]]) -> None:
    """Those of an imported room, in which nobody can answer again."""
    models.Answer.objects.bulk_create(
        models.Answer(
            room_id=room_id,
            question=question,
            ballot=answer.id,
            **dict(zip(_ANSWER, msgspec.structs.astuple(answer), strict=True)),
        )
        for question, answer in given
    )


def report(room_id: int) -> tuple[ReportChoices, str]:
    """The choices, and the digest of the logo."""
    rows = models.SponsorReport.objects.filter(room_id=room_id)
    choices, digest = rows.values_list("choices", "logo_digest").first() or ({}, "")
    return msgspec.convert(choices, ReportChoices), digest


def logo(room_id: int) -> bytes:
    rows = models.SponsorReport.objects.filter(room_id=room_id)
    return bytes(rows.values_list("logo", flat=True).first() or b"")


def _keep_answer(
    room_id: int, seat: int, voice: str, given: questions.GiveAnswer, state: RoomState
) -> None:
    """A changed answer has a new id and waits again, so that no unread text reaches the wall."""
    poll = state.workshop.poll(given.question)
    if (question := wording(room_id, poll.seq, Question)) is None:
        raise Refusal("That question is closed.")
    text, value = typed.clean_answer(question, given)
    whose = (room_id, poll.id, anonymity.ballot(poll, seat, voice))
    table = state.seats[seat].table if state.tables > 1 else None
    text = text and keys.of_room(room_id).seal(text)
    answer = Answer(
        new_answer_id(), state.seq, seat if question.named else None, table, text, value
    )
    with connection.cursor() as cursor:
        cursor.execute(
            "DELETE FROM rooms_answer WHERE room_id = %s AND question = %s AND ballot = %s", whose
        )
        cursor.execute(
            f"INSERT INTO rooms_answer (room_id, question, ballot, {', '.join(_ANSWER)})"
            f" VALUES ({', '.join(['%s'] * (len(whose) + len(_ANSWER)))})",
            [*whose, *msgspec.structs.astuple(answer)],
        )


def _quote(room_id: int, quoted: Mapping[str, bool]) -> None:
    for wanted in (True, False):
        ids = (id for id, is_quoted in quoted.items() if is_quoted is wanted)
        while batch := list(islice(ids, _IDS_AT_ONCE)):
            models.Answer.objects.filter(room_id=room_id, public_id__in=batch).update(quoted=wanted)
