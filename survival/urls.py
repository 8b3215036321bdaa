from django.urls import include, path
from django.views.i18n import set_language

from survival.engine.game import GAMES
from survival.people.joining.urls import JOIN

urlpatterns = [
    JOIN,  # Routes are tried in order, and a whole hall asks for this one at once.
    path("", include("survival.accounts.urls")),
    path("", include("survival.people.joining.urls")),
    path("", include("survival.people.name_cards.urls")),
    path("", include("survival.people.urls")),
    path("", include("survival.team.urls")),
    path("", include("survival.venue.urls")),
    path("", include("survival.workshops.agenda.urls")),
    path("", include("survival.review.urls")),
    path("", include("survival.rehearsal.urls")),
    path("", include("survival.rooms.urls")),
    path("", include("survival.help.urls")),
    path("language/", set_language, name="set_language"),
    *(path(f"games/{name}/", include(f"{name}.urls")) for name in GAMES),
]
