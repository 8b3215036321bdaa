from django.apps import AppConfig


class PeopleConfig(AppConfig):
    name = "survival.people"

    def ready(self) -> None:
        from survival.engine.feature import register
        from survival.people.erasing.feature import FEATURE as ERASING
        from survival.people.guests.feature import FEATURE as GUESTS

        register(GUESTS, ERASING)
