"""A workshop's part of what is kept beside the log: wordings and the sponsor's report."""

import hashlib
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec
from django.db import connection
from msgspec.structs import replace

from survival.engine.log import Entry, Request, plain, read
from survival.engine.rounds import commands
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.review.sponsor import choices as sponsor
from survival.review.sponsor.choices import ReportChoices, Saved
from survival.rooms import editing, models
from survival.rooms.store import keys
from survival.workshops.agenda import checking
from survival.workshops.agenda.agenda import Agenda, AgendaDropped, UseAgenda
from survival.workshops.questions import answer_rows, cleaning, events
from survival.workshops.questions.events import Question
from survival.workshops.slides import events as slides
from survival.workshops.slides.events import Words

Worded: TypeAlias = Question | Words | Agenda
T = TypeVar("T", bound=Worded)

_KINDS: dict[str, type[Worded]] = {"question": Question, "slide": Words, "agenda": Agenda}


def file(room_id: int, request: Request, entries: Sequence[Entry], state: RoomState) -> None:
    """`state` is the room just after the command. Words belong to its first event."""
    match command := request.command:
        case events.Ask():
            keep_wording(room_id, entries[0].seq, cleaning.clean_question(command))
        case slides.WriteSlide():
            words = cleaning.clean_words(command)
            if command.purpose == "slide" and words == Words():
                raise Refusal("Please give the slide a heading or some text.")
            keep_wording(room_id, entries[0].seq, words)
        case UseAgenda(agenda):
            keep_wording(room_id, entries[0].seq, checking.clean_agenda(agenda))
        case events.GiveAnswer(id) if isinstance(request.actor, int):
            poll = state.workshop.poll(id)
            if (question := wording(room_id, poll.seq, Question)) is None:
                raise Refusal("That question is closed.")
            said = cleaning.clean_answer(question, command)
            answer_rows.keep(room_id, state, poll, request.actor, request.voice, said)
        case events.Moderate():
            answer_rows.moderate(room_id, state, command)
        case commands.Remove(seat) if state.open_poll:
            answer_rows.withdraw(room_id, state.open_poll, [seat])
        case commands.RemoveMany(seats) if state.open_poll:
            answer_rows.withdraw(room_id, state.open_poll, seats)
        case commands.MoveSeat(given_up=int(given_up)) if state.open_poll:
            answer_rows.withdraw(room_id, state.open_poll, [given_up])
        case sponsor.EditReport():
            _edit_report(room_id, command)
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


def erase(room_id: int) -> None:
    """The report's text. The logo, the colour and the choice of sections name nobody, and stay."""
    nameless = replace(report(room_id)[0], client="", led_by="", commentary="")
    left = {"choices": plain(nameless), "saved": plain(Saved(saved(room_id).seq))}
    models.SponsorReport.objects.filter(room_id=room_id).update(**left)


def wordings(room_id: int, first: int = 1) -> dict[int, Worded]:
    rows = models.Wording.objects.filter(room_id=room_id, seq__gte=first).order_by("seq")
    return {
        seq: msgspec.json.decode(data, type=_KINDS[kind])
        for seq, kind, data in rows.values_list("seq", "kind", "data")
    }


def wording(room_id: int, seq: int, kind: type[T]) -> T | None:
    """Plain SQL, because a whole hall answers at once."""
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


def report(room_id: int) -> tuple[ReportChoices, str]:
    """The choices, and the digest of the logo."""
    rows = models.SponsorReport.objects.filter(room_id=room_id)
    choices, digest = rows.values_list("choices", "logo_digest").first() or ({}, "")
    return msgspec.convert(choices, ReportChoices), digest


def saved(room_id: int) -> Saved:
    rows = models.SponsorReport.objects.filter(room_id=room_id)
    return read(rows.values_list("saved", flat=True).first() or {}, Saved)


def logo(room_id: int) -> bytes:
    rows = models.SponsorReport.objects.filter(room_id=room_id)
    return bytes(rows.values_list("logo", flat=True).first() or b"")


def _edit_report(room_id: int, command: sponsor.EditReport) -> None:
    def clean(fields: editing.Fields) -> editing.Fields:
        return plain(cleaning.clean_report(read(fields, ReportChoices)))

    choices = editing.merged(plain(report(room_id)[0]), command.changes, clean)
    answer_rows.quote(room_id, command.ticks, command.suggested)
    # A tab that was opened before the last save takes nothing off the link.
    latest = max(saved(room_id), command.saved, key=lambda each: each.seq)
    keep_report(room_id, choices=choices, saved=plain(latest))
