"""A tunnel or proxy on this machine, which needs no settings.

Only a connection from loopback is believed about the visitor's address, scheme and host. What it
says holds for that one request and is never remembered, so no visitor's headers can change what
another is shown.
"""

import ipaddress
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http.request import split_domain_port

from survival import network

_FORWARDING = (b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host", b"forwarded")


def as_the_visitor_sent(scope: Mapping[str, Any]) -> Mapping[str, Any]:
    """The ASGI scope of a page, a poll or a socket, as it was before a local proxy passed it on."""
    peer = scope.get("client")
    # With an https public address the proxy may be anywhere, and Django's settings deal with it.
    if settings.BEHIND_PROXY or not peer or not network.is_local(peer[0]):
        return scope
    # Of a header that is repeated, the last is the proxy's own.
    headers: dict[bytes, bytes] = dict(scope["headers"])
    host = _last(headers, b"host")
    secure = _is_secure(headers, host)
    if not secure and not any(name in headers for name in _FORWARDING):
        return scope
    # A proxy that keeps Host may pass on an X-Forwarded-Host that the visitor made up.
    if network.is_local(split_domain_port(host)[0].strip("[]")):
        host = _last(headers, b"x-forwarded-host") or host
    # Browsers leave the usual port out of Origin, with which the host is compared.
    host = host.removesuffix(":443" if secure else ":80")
    others = [header for header in scope["headers"] if header[0] != b"host"]
    return {
        **scope,
        network.PROXIED: True,
        "client": (_address(_last(headers, b"x-forwarded-for")) or peer[0], 0),
        "scheme": ("ws" if scope["type"] == "websocket" else "http") + ("s" if secure else ""),
        "headers": [*others, (b"host", host.encode("latin-1"))],
    }


def _is_secure(headers: dict[bytes, bytes], host: str) -> bool:
    if scheme := _last(headers, b"x-forwarded-proto"):
        return scheme.lower() in ("https", "wss")
    # Some tunnels add no header. The browser still says which of this host's pages it is on.
    page = headers.get(b"origin") or headers.get(b"referer", b"")
    return f"{page.decode('latin-1')}/".startswith(f"https://{host}/")


def _last(headers: dict[bytes, bytes], name: bytes) -> str:
    """A proxy adds to the end of a list. Whatever comes before that, the visitor wrote."""
    return headers.get(name, b"").decode("latin-1").rpartition(",")[2].strip()


def _address(text: str) -> str | None:
    """Some proxies add the visitor's port, which would make each connection a new visitor."""
    for written in (text, text.rpartition(":")[0]):
        try:
            return str(ipaddress.ip_address(written.strip("[]")))
        except ValueError:
            continue
    return None
