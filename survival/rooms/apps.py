from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class RoomsConfig(AppConfig):
    name = "survival.rooms"

    def ready(self) -> None:
        from survival.accounts import belongings
        from survival.engine.feature import register
        from survival.engine.rounds.feature import FEATURE as ROUNDS
        from survival.rooms.admin.feature import FEATURE as ADMIN
        from survival.rooms.links import in_bulk
        from survival.rooms.links.feature import FEATURE as LINKS
        from survival.rooms.models import Room
        from survival.rooms.notes.feature import FEATURE as NOTES
        from survival.rooms.seats.feature import FEATURE as SEATS
        from survival.rooms.tables.feature import FEATURE as TABLES

        register(ADMIN, SEATS, TABLES, ROUNDS, NOTES, LINKS)
        belongings.register(belongings.Belongings(Room, gettext_lazy("Rooms"), in_bulk.hand_over))
