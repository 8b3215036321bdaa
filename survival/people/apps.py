from django.apps import AppConfig


class PeopleConfig(AppConfig):
    name = "survival.people"
    slow_pages = ("use_list", "awaited", "seating_plan", "name_cards")

    def ready(self) -> None:
        from survival.engine.feature import register
        from survival.people.erasing.feature import FEATURE as ERASING
        from survival.people.guests.feature import FEATURE as GUESTS
        from survival.people.joining.feature import FEATURE as JOINING
        from survival.people.privacy.feature import FEATURE as PRIVACY

        register(GUESTS, JOINING, PRIVACY, ERASING)
