"""What a name card's QR code holds: the personal code, and this server's signature of it.

A signed code was not guessed. So cards are outside the limit on guessing, and nobody can keep a
hall from arriving.
"""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from survival.people.personal_codes import secrets

_SIGNATURE_LENGTH = 12


def path(room_code: str, code: str) -> str:
    return reverse("name_card", args=[room_code, _signed(room_code, code)])


def code_in(token: str) -> str:
    return secrets.tidy(token)[: secrets.LENGTH]


def is_signed(room_code: str, token: str) -> bool:
    return constant_time_compare(secrets.tidy(token), _signed(room_code, code_in(token)))


def _signed(room_code: str, code: str) -> str:
    signature = salted_hmac("name card", f"{room_code} {code}", algorithm="sha256").hexdigest()
    return code + signature[:_SIGNATURE_LENGTH].upper()
