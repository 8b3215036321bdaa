"""What `serve --open` does for someone who started it with a double-click."""

import sys
import threading
import webbrowser

_FIREWALLS = {
    "win32": (
        "If Windows asks about Python and the firewall, allow it on both private and public\n"
        "networks. Windows counts a Wi-Fi network that it has not seen before as public."
    ),
    "darwin": "If macOS asks whether Python may accept incoming network connections, choose Allow.",
}


def advice(port: int) -> list[str]:
    otherwise = f"If this computer has a firewall, allow incoming connections to TCP port {port}."
    return [
        "Keep this window open during the workshop. Closing it stops Survival.",
        _FIREWALLS.get(sys.platform, otherwise),
    ]


def open_browser(url: str) -> None:
    """On a thread, because with some browsers the call lasts until the browser is closed."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
