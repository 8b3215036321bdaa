from django.apps import AppConfig

from knockmdown.game import KnockmDown
from survival.rooms.game import register


class KnockmDownConfig(AppConfig):
    name = "knockmdown"

    def ready(self) -> None:
        register(KnockmDown())
