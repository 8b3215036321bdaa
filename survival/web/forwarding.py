"""Who a visitor is, and which address they opened, when a proxy or a tunnel passes them on.

Only a connection from this machine or from SURVIVAL_TRUSTED_PROXIES is believed. What it says
holds for that one request and is never remembered, so no visitor's headers can change what
another is shown.
"""

import logging
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port

from survival.web import network

logger = logging.getLogger(__name__)

_FORWARDING = (b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host", b"forwarded")


def as_the_visitor_sent(scope: Mapping[str, Any]) -> Mapping[str, Any]:
    """The ASGI scope of a page, a poll or a socket, as it was before a proxy passed it on."""
    # Of a header that is repeated, the last is the proxy's own.
    headers: dict[bytes, bytes] = dict(scope["headers"])
    peer, forwarded = (scope.get("client") or [""])[0], not headers.keys().isdisjoint(_FORWARDING)
    if not _is_trusted(peer):
        if forwarded and settings.PUBLIC_URL:
            _report_unlisted(peer)
        return scope
    asked = _last(headers, b"host")
    secure = _is_secure(headers, asked)
    if not (secure or forwarded):
        return scope
    host, s = _visitors_host(headers, asked, secure), "s" if secure else ""
    restored = {b"host": host}
    # VS Code's tunnel, among others, writes this machine's name in Origin as it does in Host.
    if _names_this_machine(asked) and not _names_this_machine(host):
        origin = _last(headers, b"origin").partition("://")[2]
        if origin in (asked, split_domain_port(asked)[0]):
            restored[b"origin"] = f"http{s}://{host}"
    return {
        **scope,
        network.PROXIED: True,
        "client": (_visitor(scope, peer), 0),
        "scheme": ("ws" if scope["type"] == "websocket" else "http") + s,
        "headers": [
            *(header for header in scope["headers"] if header[0] not in restored),
            *((name, value.encode("latin-1")) for name, value in restored.items()),
        ],
    }


def _is_trusted(written: str) -> bool:
    address = network.address_in(written)
    return address is not None and (
        address.is_loopback or any(address in proxies for proxies in settings.TRUSTED_PROXIES)
    )


def _visitor(scope: Mapping[str, Any], peer: str) -> str:
    """Each proxy adds the address that it saw. What a stranger has put before that is made up."""
    listed = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    visitor = peer
    for written in reversed(listed.decode("latin-1").split(",")):
        if not _is_trusted(visitor) or (address := network.address_in(written)) is None:
            break
        visitor = str(address)
    return visitor


def _visitors_host(headers: dict[bytes, bytes], asked: str, secure: bool) -> str:
    # A proxy that keeps Host may pass on an X-Forwarded-Host that the visitor made up.
    host = (_names_this_machine(asked) and _last(headers, b"x-forwarded-host")) or asked
    # nginx's $host has no port.
    if host == (public := urlsplit(settings.PUBLIC_URL)).hostname:
        return str(public.netloc)
    # Browsers leave the usual port out of Origin, with which the host is compared.
    return host.removesuffix(":443" if secure else ":80")


def _names_this_machine(host: str) -> bool:
    return network.is_local(split_domain_port(host)[0].strip("[]"))


def _is_secure(headers: dict[bytes, bytes], host: str) -> bool:
    if scheme := _last(headers, b"x-forwarded-proto"):
        return scheme.lower() in ("https", "wss")
    # Some tunnels add no header. The browser still says which of this host's pages it is on.
    page = headers.get(b"origin") or headers.get(b"referer", b"")
    return f"{page.decode('latin-1')}/".startswith(f"https://{host}/")


def _last(headers: dict[bytes, bytes], name: bytes) -> str:
    """A proxy adds to the end of a list. Whatever comes before that, the visitor wrote."""
    return headers.get(name, b"").decode("latin-1").rpartition(",")[2].strip()


@lru_cache(maxsize=100)  # So that it is said once.
def _report_unlisted(peer: str) -> None:
    logger.warning(
        "%s passes on visitors, who all count as one because it is not trusted. "
        "If it is your proxy, add it to SURVIVAL_TRUSTED_PROXIES.",
        peer,
    )
