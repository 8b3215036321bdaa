"""The choices for the sponsor's report, and its logos."""

import hashlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore
from survival.engine.log import Entry, Request, plain, read
from survival.engine.state import RoomState
from survival.review.sponsor import fields
from survival.review.sponsor.choices import Report, ReportChoices, Saved, clean_report
from survival.review.sponsor.commands import EditReport, ReportEdited, SetLogo
from survival.review.sponsor.logos import Logos, Whose
from survival.review.sponsor.models import SponsorReport
from survival.web import editing
from survival.workshops.questions import answer_rows


class ReportStore(FeatureStore):
    changed_by = (ReportEdited,)

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match command := request.command:
            case EditReport():
                _edit_report(room_id, command)
            case SetLogo(png, whose):
                keep_logo(room_id, png, whose)

    def load(self, room_id: int, directory: Directory) -> Directory:
        return directory.with_part(Report(*report(room_id)))

    def erase(self, room_id: int) -> None:
        """The logos, the colour and what was kept or dropped name no participant, and stay."""
        nameless = replace(report(room_id)[0], client="", led_by="", commentary="", rewordings={})
        left = {"choices": plain(nameless), "saved": plain(Saved(saved(room_id).seq))}
        SponsorReport.objects.filter(room_id=room_id).update(**left)

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        then = saved(room_id)
        votes = {
            question: {voter: vote for voter, vote in by_seat.items() if voter != seat}
            for question, by_seat in then.votes.items()
        }
        SponsorReport.objects.filter(room_id=room_id).update(saved=plain(Saved(then.seq, votes)))


def keep_report(room_id: int, **fields: Any) -> None:
    SponsorReport.objects.update_or_create(room_id=room_id, defaults=fields)


def keep_logo(room_id: int, png: bytes, whose: Whose) -> None:
    if whose == "client":
        digest = hashlib.sha256(png).hexdigest()[:16] if png else ""
        keep_report(room_id, logo=png, logo_digest=digest)
    else:
        keep_report(room_id, facilitator_logo=png)


def report(room_id: int) -> tuple[ReportChoices, str]:
    """The choices, and the digest of the client's logo."""
    rows = SponsorReport.objects.filter(room_id=room_id)
    choices, digest = rows.values_list("choices", "logo_digest").first() or ({}, "")
    return msgspec.convert(choices, ReportChoices), digest


def saved(room_id: int) -> Saved:
    rows = SponsorReport.objects.filter(room_id=room_id)
    return read(rows.values_list("saved", flat=True).first() or {}, Saved)


def logos(room_id: int) -> Logos:
    rows = SponsorReport.objects.filter(room_id=room_id)
    return Logos(*map(bytes, rows.values_list("logo", "facilitator_logo").first() or ()))


def _edit_report(room_id: int, command: EditReport) -> None:
    def clean(edited: editing.Fields) -> editing.Fields:
        return fields.of(clean_report(fields.choices_in(edited)))

    choices = fields.choices_in(
        editing.merged(fields.of(report(room_id)[0]), command.changes, clean)
    )
    answer_rows.quote(room_id, command.ticks, command.suggested)
    # A tab that was opened before the last save takes nothing off the link.
    latest = max(saved(room_id), command.saved, key=lambda each: each.seq)
    keep_report(room_id, choices=plain(choices), saved=plain(latest))
