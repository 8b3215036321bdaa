from django.apps import AppConfig


class RehearsalConfig(AppConfig):
    name = "survival.rehearsal"
    slow_pages = ("sample_workshop", "rehearsal_guide", "rehearsal_press", "clear_rehearsals")

    def ready(self) -> None:
        from survival.engine.feature import register
        from survival.rehearsal.guided.feature import FEATURE as GUIDED
        from survival.rehearsal.hosting import start_conductors
        from survival.rehearsal.lifelike.feature import FEATURE as LIFELIKE
        from survival.rooms.live.hub import hub

        register(LIFELIKE, GUIDED)
        hub.chores.append(start_conductors)
