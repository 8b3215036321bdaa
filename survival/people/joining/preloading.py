"""The files that rooms/phone.html loads and the name page does not, for that page to fetch."""

from django.utils.translation import get_language

from survival.engine.game import GAMES
from survival.web import bundles


def phone_files(slides: bool) -> dict[str, list[str]]:
    styles = [*(f"{game}/game.css" for game in GAMES), "rooms/live.css", "rooms/phone.css"]
    if slides:
        styles += [
            "engine/rounds/slides.css",
            "engine/rounds/standings.css",
            "workshops/questions/results.css",
        ]
        styles += [f"{game}/large.css" for game in GAMES]
    return {
        "styles": styles,
        "scripts": [f"catalogues/{get_language()}{'' if slides else '-phone'}.js"],
        "modules": [bundles.PHONE_WITH_SLIDES if slides else bundles.PHONE, "rooms/watchdog.js"],
    }
