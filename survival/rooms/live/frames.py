"""The frames that screens are sent, over a socket or over HTTP."""

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from survival.engine.clock import wall_time
from survival.engine.log import Millis
from survival.engine.wording import Phrase
from survival.rooms.live.viewers import Dismissal, SignedOut


class Reason(Struct):
    """`message` is in English. `phrase` is the same, for a screen to translate."""

    message: str
    phrase: Phrase


class Reply(Struct, omit_defaults=True):
    id: str | None
    ok: bool
    seq: int | None = None
    result: object = None
    reason: Reason | None = None
    retry: bool = False


class Frame(Struct, omit_defaults=True):
    """Each part that is present replaces the one before it, whole."""

    now: Millis
    seq: int
    room: Raw | UnsetType = UNSET
    seat: object = UNSET
    debrief: object = UNSET
    reply: Reply | UnsetType = UNSET


def farewell(dismissal: Dismissal) -> str:
    """The last frame before a close. Daphne drops close reasons, so it travels here."""
    phrase = dismissal.as_sent()
    bye = {"message": str(dismissal), "phrase": phrase, "code": dismissal.close_code}
    if isinstance(dismissal, SignedOut):
        bye["signed_out"] = True
    return msgspec.json.encode({"now": wall_time(), "seq": 0, "bye": bye}).decode()
