from django.apps import AppConfig

from knockmdown.game import KnockmDown
from survival.rooms.game import register


class KnockmDownConfig(AppConfig):
    name = "knockmdown"

    def ready(self) -> None:
        from knockmdown.practice.retention import Sweeper
        from survival.rooms.live.hub import hub

        register(KnockmDown())
        hub.chores.append(Sweeper())
