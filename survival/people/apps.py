from django.apps import AppConfig


class PeopleConfig(AppConfig):
    name = "survival.people"
    slow_pages = ("use_list", "awaited", "seating_plan")

    def ready(self) -> None:
        from survival.engine.feature import register
        from survival.people.erasing.feature import FEATURE as ERASING
        from survival.people.guests.feature import FEATURE as GUESTS

        register(GUESTS, ERASING)
