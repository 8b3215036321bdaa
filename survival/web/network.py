"""Addresses: where a request comes from, and where phones can reach this server."""

import ipaddress
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.utils.translation import gettext

from survival.engine.wording import Phrase
from survival.system import environment

# `serve` sets this, so that its workers know where they listen.
LISTENING_ON = "SURVIVAL_LISTENING_ON"
# In the scope of a request that came through a trusted tunnel or proxy.
PROXIED = "survival.proxied"
_PRIVATE_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


class Origin(NamedTuple):
    url: str
    warning: str = ""


def address_in(written: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the visitor's port, which would make each connection a new visitor."""
    for text in (written, written.rpartition(":")[0]):
        with suppress(ValueError):
            address = ipaddress.ip_address(text.strip().strip("[]"))
            return getattr(address, "ipv4_mapped", None) or address
    return None


def client_address(request: HttpRequest) -> str:
    """What guesses are counted against. `forwarding` has already looked behind any proxy."""
    address = address_in(written := str(request.META.get("REMOTE_ADDR", "")))
    if isinstance(address, IPv6Address) and address.is_global:
        written = str(IPv6Network((int(address), 64), strict=False))  # One household has them all.
    # No visitor may use up the guesses of this computer's own browser by naming its address.
    return f"{written} by proxy" if is_proxied(request) else written


def is_proxied(request: HttpRequest) -> bool:
    """Whether a trusted tunnel or proxy said that it passed the request on."""
    return PROXIED in getattr(request, "scope", ())


def from_another_site(request: HttpRequest) -> Phrase | None:
    """Why a request seems to come from another site's page, if it does.

    Browsers send an origin with sockets and forms. Other programs have no cookie to lose.
    """
    origin = request.headers.get("Origin")
    try:
        host = request.get_host().lower()
    except DisallowedHost:
        return Phrase("This address is not the one in this server’s SURVIVAL_PUBLIC_URL.")
    if origin is None or origin == settings.PUBLIC_URL:
        return None
    if not settings.PUBLIC_URL and origin.lower().partition("://")[2] == host:
        return None
    return Phrase(
        "This request comes from another site: {origin} is not {own}. If both are yours, a proxy "
        "or tunnel has changed the address. Start Survival with SURVIVAL_PUBLIC_URL set to the "
        "address that people open.",
        origin=origin[:100],
        own=settings.PUBLIC_URL or host,
    )


def seems_own(request: HttpRequest) -> bool:
    """Whether the browser seems to be on this computer.

    This is for advice, and must never grant anything: a tunnel that adds no header looks the same.
    """
    if settings.BEHIND_PROXY or is_proxied(request):
        return False
    address = client_address(request)
    return is_local(address) or address == request.META.get("SERVER_NAME")


def lan_address() -> str | None:
    """This machine's address on the venue's network, which may have no way to the internet."""
    # Connecting a UDP socket only asks the routing table: nothing is sent.
    for beyond in ("192.0.2.1", "192.168.255.254", "10.255.255.254"):
        try:
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
                probe.connect((beyond, 9))
                if not is_local(address := str(probe.getsockname()[0])):
                    return address
        except OSError:
            continue
    try:
        own = socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return None
    return next((address for address in own if not is_local(address)), None)


def is_local(host: str) -> bool:
    """Whether an address means "this machine" to whoever opens it."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def is_public(url: str) -> bool:
    """Whether an address could work from outside this network, as far as its form shows."""
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_PRIVATE_NAMES)


def listens_only_locally(host: str) -> bool:
    return is_local(host) and host not in ("0.0.0.0", "::")


def reachable_origin(request: HttpRequest) -> Origin:
    if settings.PUBLIC_URL:
        return Origin(settings.PUBLIC_URL)
    opened = urlsplit(f"{request.scheme}://{request.get_host()}")
    if not is_local(opened.hostname or ""):
        return Origin(opened.geturl())
    if is_proxied(request):
        warning = gettext(
            "Phones cannot use this address, because it leads only to this computer. "
            "Open this page at the public address of your tunnel or proxy."
        )
    elif listens_only_locally(environment.text(LISTENING_ON)):
        warning = gettext(
            "Phones cannot reach this server, because it listens only on this computer. "
            "Start it again without --host."
        )
    elif address := lan_address():
        return Origin(f"{opened.scheme}://{address}" + (f":{opened.port}" if opened.port else ""))
    else:
        warning = gettext(
            "Phones cannot reach this computer, because it is not on a network. "
            "Join the room’s Wi-Fi and reload this page."
        )
    return Origin(opened.geturl(), warning)
