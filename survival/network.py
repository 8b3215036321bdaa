"""Addresses: where a request comes from, and where phones can reach this server."""

import ipaddress
import socket
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext

from survival import environment

# `serve` sets this, so that its workers know where they listen.
LISTENING_ON = "SURVIVAL_LISTENING_ON"
# In the scope of a request that came through a tunnel or proxy on this machine.
PROXIED = "survival.proxied"
_PRIVATE_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


class Origin(NamedTuple):
    url: str
    warning: str = ""


def client_address(request: HttpRequest) -> str:
    """Behind the proxy, the last forwarded address is the one that the proxy itself saw."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.BEHIND_PROXY else ""
    address = forwarded.rpartition(",")[2].strip() or str(request.META.get("REMOTE_ADDR", ""))
    # No visitor may use up the guesses of this computer's own browser by naming its address.
    return f"{address} by proxy" if is_proxied(request) else address


def is_proxied(request: HttpRequest) -> bool:
    """Whether a tunnel or proxy on this machine said that it passed the request on."""
    return PROXIED in getattr(request, "scope", ())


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
