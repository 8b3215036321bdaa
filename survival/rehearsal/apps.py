from django.apps import AppConfig


class RehearsalConfig(AppConfig):
    name = "survival.rehearsal"
    slow_pages = ("sample_workshop",)

    def ready(self) -> None:
        from survival.rehearsal.hosting import start_conductors
        from survival.rooms.live.hub import hub

        hub.chores.append(start_conductors)
