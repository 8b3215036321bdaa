"""The line on what is kept, and the notice that an operator or a facilitator adds to it."""

from datetime import datetime, timedelta
from math import ceil

import msgspec
from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from survival.engine import limits, typed_text
from survival.engine.directory import Wording
from survival.engine.wording import Refusal
from survival.rooms.sealing import keys

STORED_AS = "notice"


class Notice(Wording, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With no text there is no notice."""

    text: str = ""
    # Whether people must agree to it before they take part.
    required: bool = False

    def in_a_line(self) -> str:
        return " ".join(self.text.split())


def operators_notice() -> Notice:
    return Notice(settings.PRIVACY_NOTICE, settings.REQUIRE_AGREEMENT)


def what_is_kept(due: datetime | None = None) -> str:
    """Homework's days are not counted before it is due, so it may be kept that much longer."""
    if not (days := settings.RETENTION_DAYS):
        return gettext(
            "Your name, play and all you type are kept until the organiser deletes them."
        )
    if due and (ahead := due - timezone.now()) > timedelta():
        days += ceil(ahead / timedelta(days=1))
    return ngettext(
        "Your name, play and all you type are kept for %(days)s day after the last activity here.",
        "Your name, play and all you type are kept for %(days)s days after the last activity here.",
        days,
    ) % {"days": days}


def rooms_notice(room_id: int) -> Notice:
    """Plain SQL, because a whole hall opens the join page at once."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT data FROM rooms_wording WHERE room_id = %s AND kind = %s"
            " AND seq > (SELECT erased_seq FROM rooms_room WHERE id = room_id)"
            " ORDER BY seq DESC LIMIT 1",
            [room_id, STORED_AS],
        )
        row = cursor.fetchone()
    return msgspec.json.decode(keys.unseal(row[0]), type=Notice) if row else Notice()


def clean_notice(notice: Notice) -> Notice:
    if len(text := typed_text.passage(notice.text)) > limits.NOTICE_LENGTH:
        raise Refusal("A notice can have up to {limit} characters.", limit=limits.NOTICE_LENGTH)
    if notice.required and not text:
        raise Refusal("Please write the notice that people must agree to.")
    return Notice(text, notice.required)
