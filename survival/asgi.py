"""The whole application: static files, the live room's two doors, and Django's pages."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "survival.settings")
django.setup(set_prefix=False)

from survival.engine.game import GAMES  # noqa: E402
from survival.rooms.live.hub import hub  # noqa: E402
from survival.rooms.transport.polling import polling  # noqa: E402
from survival.rooms.transport.websocket import Receive, Scope, Send, socket  # noqa: E402
from survival.serving.full import Pages  # noqa: E402
from survival.serving.health import health  # noqa: E402
from survival.venue.echo import echo  # noqa: E402
from survival.web import assets, catalogues, forwarding  # noqa: E402

pages = Pages()
_assets = assets.Assets(
    settings.STATIC_URL, settings.RESOURCES / "static", catalogues.for_scripts(), GAMES
)


async def _no_socket_here(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _router(routes: dict[str, Any], otherwise: Any) -> Any:
    return URLRouter([*(path(*route) for route in routes.items()), re_path("", otherwise)])


_routes = ProtocolTypeRouter(
    {
        "http": _router(
            {"live/<code>/": polling, "health/": health, "static/<path:name>": _assets},
            pages,
        ),
        "websocket": _router(
            {"live/<code>/": socket, "live/venue/<token>/": echo}, _no_socket_here
        ),
    }
)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    hub.start()
    await _routes(forwarding.as_the_visitor_sent(scope), receive, send)
