from django.apps import AppConfig

from bank.game import Survival
from survival.engine.game import register


class BankConfig(AppConfig):
    name = "bank"
    slow_pages = ("bank:plan", "bank:sheet", "bank:leaving", "bank:rating")

    def ready(self) -> None:
        register(Survival())
