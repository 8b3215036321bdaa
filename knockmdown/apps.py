from django.apps import AppConfig
from django.utils.translation import gettext_lazy

from knockmdown.game import KnockmDown
from survival.engine.game import register


class KnockmDownConfig(AppConfig):
    name = "knockmdown"
    slow_pages = (
        *("knockmdown:optimum", "knockmdown:score", "knockmdown:approach"),
        *("knockmdown:new_practice", "knockmdown:practice_results", "knockmdown:change_practice"),
        *("knockmdown:download_practice", "knockmdown:remove_pupil", "knockmdown:delete_practice"),
        *("knockmdown:download_marks", "knockmdown:list_pupils", "knockmdown:merge_pupils"),
        *("knockmdown:pupils_code", "knockmdown:pupils_cards", "knockmdown:play_board"),
    )

    def ready(self) -> None:
        from knockmdown.models import Practice
        from knockmdown.practice import retention
        from knockmdown.practice.teachers.copies import Links
        from survival.accounts import belongings
        from survival.people.lists import copies
        from survival.rooms.live.expiry import Expiry
        from survival.rooms.live.hub import hub

        register(KnockmDown())
        hub.chores.append(Expiry(retention.delete_oldest))
        copies.KINDS.append(Links())
        belongings.register(belongings.Belongings(Practice, gettext_lazy("Practice links")))
