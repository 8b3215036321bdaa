"""The secrets in cookies, tokens and invitations. Only their digests are stored."""

import hashlib
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
