from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class PeopleConfig(AppConfig):
    name = "survival.people"
    slow_pages = (
        *("use_list", "awaited", "seating_plan", "name_cards"),
        *("preview_people_list", "save_people_list", "people_list"),
        *("erase_from_people_list", "delete_people_list"),
    )

    def ready(self) -> None:
        from survival.accounts import belongings
        from survival.engine.feature import register
        from survival.people.erasing.feature import FEATURE as ERASING
        from survival.people.guests.copies import Rooms
        from survival.people.guests.feature import FEATURE as GUESTS
        from survival.people.joining.feature import FEATURE as JOINING
        from survival.people.lists import copies, retention
        from survival.people.models import PeopleList
        from survival.people.privacy.feature import FEATURE as PRIVACY
        from survival.rooms.live.expiry import Expiry
        from survival.rooms.live.hub import hub

        register(GUESTS, JOINING, PRIVACY, ERASING)
        hub.chores.append(Expiry(retention.delete_oldest))
        copies.KINDS.append(Rooms())
        belongings.register(belongings.Belongings(PeopleList, gettext_lazy("Lists")))
