"""The page that every live screen starts as. Its script fills it from the room's frames."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from survival.catalogues import translate
from survival.rooms.game import GAMES
from survival.rooms.models import Room
from survival.rooms.optional import KeepsScore, NamesSlides
from survival.rooms.play.agendas import slide_titles


def live_screen(
    request: HttpRequest, template: str, room: Room, query: Mapping[str, object], **page: object
) -> HttpResponse:
    data = {"live": f"/live/{room.code}/?{urlencode(query)}", "games": list(GAMES), **page}
    return render(request, template, {"room": room, "page": data})


def game_facts() -> dict[str, dict[str, object]]:
    """What a page needs to ask for a prediction, and to choose a debrief's slides."""
    return {
        name: {
            "forecast": game.forecast.render(translate) if isinstance(game, KeepsScore) else None,
            "slides": [(key, title.render(translate)) for key, title in slide_titles(name).items()],
            "spoilers": list(game.spoilers) if isinstance(game, NamesSlides) else [],
        }
        for name, game in GAMES.items()
    }
