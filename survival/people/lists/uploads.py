"""Who may send a body as large as a list.

The server must decide before it has the body, on the event loop, where it cannot look up a session.
So a facilitator's page has a signed permit in the address that it sends to. A permit opens
nothing: the page that takes the list still needs the sign-in.
"""

import re
from datetime import timedelta

from django.core import signing

_PERMITTED = re.compile(rb"/lists/(?:preview|save)/\?permit=([\w:-]{1,200})")
_LIFE = timedelta(days=2)


def permit() -> str:
    return _signer().sign("list")


def is_permitted(path: bytes) -> bool:
    if not (found := _PERMITTED.fullmatch(path)):
        return False
    try:
        _signer().unsign(found[1].decode(), _LIFE)
    except signing.BadSignature:
        return False
    return True


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="a list may be sent")
