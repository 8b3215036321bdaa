"""The line on what is kept, and the notice that an operator or a facilitator adds to it."""

from django.conf import settings
from django.utils.translation import gettext, ngettext

from survival.engine.directory import Wording


class Notice(Wording, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With no text there is no notice."""

    text: str = ""
    # Whether people must agree to it before they take part.
    required: bool = False

    def in_a_line(self) -> str:
        return " ".join(self.text.split())


def operators_notice() -> Notice:
    return Notice(settings.PRIVACY_NOTICE, settings.REQUIRE_AGREEMENT)


def what_is_kept() -> str:
    if not (days := settings.RETENTION_DAYS):
        return gettext("Your name, play and answers are kept until the organiser deletes them.")
    return ngettext(
        "Your name, play and answers are kept for %(days)s day after the last activity here.",
        "Your name, play and answers are kept for %(days)s days after the last activity here.",
        days,
    ) % {"days": days}
