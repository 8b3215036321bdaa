"""Every kind of credential, and what ends it. The code that ends access asks here."""

from datetime import timedelta
from enum import Flag, StrEnum, auto, unique


@unique
class Kind(StrEnum):
    PASSWORD = auto()
    SIGN_IN = auto()
    TOKEN = auto()
    INVITATION = auto()
    VENUE_CHECK = auto()
    # Such as to invite colleagues.
    PERMISSION = auto()
    CO_FACILITATOR = auto()
    ROOM_CODE = auto()
    SEAT = "device"
    PERSONAL_CODE = auto()
    # The values of a room's links are the kinds under which they are stored.
    PROJECTOR_LINK = "projector"
    BANKER_LINK = "banker"
    SHARED_LINK = "share"
    CO_FACILITATOR_LINK = "cohost"
    NEW_PHONE_LINK = "seat"
    PRACTICE_LINK = auto()
    PUPIL = auto()
    PUPILS_FURTHER_DEVICE = auto()
    PUPILS_CODE = auto()


class Ending(Flag):
    """Besides these, any credential ends when it is itself revoked or replaced.

    It also ends with the room or the practice link that it belongs to, because its row does.
    """

    USE = auto()
    # Of the person who holds it, or of anyone who leads its room.
    NEW_PASSWORD = auto()
    # Of the same people. A password only waits, for the account to be brought back.
    DEACTIVATION = auto()
    # A co-facilitator of its room is removed, or its owner hands it over and leaves.
    REMOVAL = auto()
    ANONYMISING = auto()
    # Unless the database that is replaced shows that it still stood.
    RESTORE = auto()


USE, NEW_PASSWORD, DEACTIVATION, REMOVAL, ANONYMISING, RESTORE = Ending

# A dashboard shows all of its room's links, so they end when anyone loses the dashboard. A room's
# code and a practice link are given to a whole audience, and ending them would shut that out.
# So are personal codes, on printed cards. A facilitator can replace all of those at once.
ENDED_BY = {
    Kind.PASSWORD:            RESTORE | NEW_PASSWORD,
    Kind.SIGN_IN:             RESTORE | NEW_PASSWORD | DEACTIVATION,
    Kind.TOKEN:               RESTORE | NEW_PASSWORD | DEACTIVATION,
    Kind.INVITATION:          RESTORE | NEW_PASSWORD | DEACTIVATION | USE,
    Kind.VENUE_CHECK:         RESTORE | NEW_PASSWORD | DEACTIVATION,
    Kind.PERMISSION:          RESTORE | DEACTIVATION,
    Kind.CO_FACILITATOR:      RESTORE | DEACTIVATION | REMOVAL,
    Kind.ROOM_CODE:           RESTORE,
    Kind.SEAT:                RESTORE | ANONYMISING,
    Kind.PERSONAL_CODE:       RESTORE | ANONYMISING,
    Kind.PROJECTOR_LINK:      RESTORE | NEW_PASSWORD | DEACTIVATION | REMOVAL,
    Kind.BANKER_LINK:         RESTORE | NEW_PASSWORD | DEACTIVATION | REMOVAL,
    Kind.SHARED_LINK:         RESTORE | NEW_PASSWORD | DEACTIVATION | REMOVAL,
    Kind.CO_FACILITATOR_LINK: RESTORE | NEW_PASSWORD | DEACTIVATION | REMOVAL | USE,
    Kind.NEW_PHONE_LINK:      RESTORE | NEW_PASSWORD | DEACTIVATION | REMOVAL | USE | ANONYMISING,
    Kind.PRACTICE_LINK:       RESTORE,
    Kind.PUPIL:               RESTORE,
    Kind.PUPILS_FURTHER_DEVICE: RESTORE,
    Kind.PUPILS_CODE:         RESTORE,
}  # fmt: skip

LIFETIMES = {
    Kind.SIGN_IN: timedelta(days=14),
    Kind.INVITATION: timedelta(days=7),
    Kind.VENUE_CHECK: timedelta(hours=1),
    Kind.CO_FACILITATOR_LINK: timedelta(days=7),
    Kind.NEW_PHONE_LINK: timedelta(minutes=10),
}


def ended_by(ending: Ending) -> list[Kind]:
    return [kind for kind, endings in ENDED_BY.items() if ending in endings]
