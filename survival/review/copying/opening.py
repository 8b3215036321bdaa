"""Opening a room like another: all that was prepared, and nothing of what happened."""

import secrets
from collections.abc import Callable, Iterator

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from survival.engine.log import Command, Request, plain
from survival.engine.snapshot import Snapshot
from survival.people.privacy.commands import SetNotice
from survival.people.privacy.notices import rooms_notice
from survival.review import folding, retention
from survival.review.copying import seating
from survival.review.series import filing
from survival.review.series.models import Filing
from survival.review.sponsor import store as reports
from survival.review.sponsor.choices import ReportChoices
from survival.review.sponsor.logos import Logos
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.live.opening import last_setup, unused_code
from survival.rooms.models import Room
from survival.rooms.seats.commands import AllowRenaming
from survival.rooms.seats.state import Renaming
from survival.rooms.store import directory
from survival.workshops.agenda.opening import first_commands
from survival.workshops.agenda.store import current_agenda
from survival.workshops.chat.moderating import AllowChat
from survival.workshops.chat.state import Talk


def open_like(model: Room, owner: User, tap: str = "") -> Room:
    """The same `tap` again gives the same room. Raises a `Refusal`, and then leaves no room."""
    was = Snapshot(folding.of(model).state, directory.load(model.pk))
    try:
        room = _with_rows(model, owner, tap)
    except IntegrityError:
        if not (tap and (first := Filing.objects.filter(tap=tap).first())):
            raise
        return first.room
    try:
        do = _performer(room)
        do(CreateLink("projector"))
        seating.copy(model, was, room, do)
        for command in _settings(model, was):
            do(command)
    except BaseException:
        retention.delete(room.pk)
        raise
    return room


@transaction.atomic
def _with_rows(model: Room, owner: User, tap: str) -> Room:
    room = Room.objects.create(code=unused_code(), owner=owner, setup=last_setup(model))
    filing.keep(room.pk, filing.stored(model.pk), tap)
    _copy_branding(model.pk, room.pk)
    return room


def _copy_branding(model_id: int, room_id: int) -> None:
    chosen = reports.report(model_id)[0]
    branding = ReportChoices(
        client=chosen.client,
        led_by=chosen.led_by,
        accent=chosen.accent,
        on_projector=chosen.on_projector,
    )
    if branding != ReportChoices():
        reports.keep_report(room_id, choices=plain(branding))
    if (logos := reports.logos(model_id)) != Logos():
        reports.keep_logo(room_id, logos.client, "client")
        reports.keep_logo(room_id, logos.facilitator, "facilitator")


def _performer(room: Room) -> Callable[[Command], Snapshot]:
    send = hub.sender(room)
    return lambda command: send(Request("server", command, secrets.token_hex(8)))


def _settings(model: Room, was: Snapshot) -> Iterator[Command]:
    if (notice := rooms_notice(model.pk)).text:
        yield SetNotice(notice.text, notice.required)
    if not Renaming.of(was.state).allowed:
        yield AllowRenaming(False)
    if agenda := current_agenda(model.pk):
        yield from first_commands(agenda)
    if (chat := Talk.of(was.state).allowed) != bool(agenda and agenda.chat):
        yield AllowChat(chat)
