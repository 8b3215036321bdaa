"""The secrets in cookies, tokens and invitations. Only their digests are stored."""

import hashlib
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def device_key(code: str, device_secret: str) -> str:
    """What a device answers anonymously with in one room. It is never stored.

    The server keeps a different digest of that secret, from which this one does not follow.
    """
    return digest(f"voice in {code}: {device_secret}")
