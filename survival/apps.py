from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save, pre_save


class SurvivalConfig(AppConfig):
    name = "survival"

    def ready(self) -> None:
        from survival.credentials import passwords

        pre_save.connect(passwords.before_saving, settings.AUTH_USER_MODEL)
        post_save.connect(passwords.after_saving, settings.AUTH_USER_MODEL)
