from django.apps import AppConfig


class WorkshopsConfig(AppConfig):
    name = "survival.workshops"
    slow_pages = ("import_agenda", "save_agenda")

    def ready(self) -> None:
        from survival.engine.feature import register
        from survival.workshops.agenda.feature import FEATURE as AGENDA
        from survival.workshops.questions.feature import FEATURE as QUESTIONS
        from survival.workshops.slides.feature import FEATURE as SLIDES

        register(SLIDES, QUESTIONS, AGENDA)
