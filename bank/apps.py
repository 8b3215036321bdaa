from django.apps import AppConfig

from bank.game import Survival
from survival.rooms.game import register


class BankConfig(AppConfig):
    name = "bank"

    def ready(self) -> None:
        register(Survival())
