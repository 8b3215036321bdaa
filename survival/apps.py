from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save, pre_save


class SurvivalConfig(AppConfig):
    name = "survival"

    def ready(self) -> None:
        from survival.credentials import passwords
        from survival.rooms.live.hub import hub
        from survival.team import other_code

        for rules in (other_code, passwords):
            pre_save.connect(rules.before_saving, settings.AUTH_USER_MODEL)
            post_save.connect(rules.after_saving, settings.AUTH_USER_MODEL)
        hub.chores.append(other_code.Watch())
