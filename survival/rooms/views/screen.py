"""The page that every live screen starts as. Its script fills it from the room's frames."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from survival.engine.game import GAMES
from survival.rooms.models import Room
from survival.web.catalogues import translate


def live_screen(
    request: HttpRequest, template: str, room: Room, query: Mapping[str, object], **page: object
) -> HttpResponse:
    data = {"live": f"/live/{room.code}/?{urlencode(query)}", "games": list(GAMES), **page}
    return render(request, template, {"room": room, "page": data})


def game_facts() -> dict[str, dict[str, object]]:
    """What a page needs to ask for a prediction."""
    return {
        name: {"forecast": game.scoring.forecast.render(translate) if game.scoring else None}
        for name, game in GAMES.items()
    }
