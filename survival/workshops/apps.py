from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class WorkshopsConfig(AppConfig):
    name = "survival.workshops"
    slow_pages = ("import_agenda", "advise_on_agenda", "save_agenda")

    def ready(self) -> None:
        from survival.accounts import belongings
        from survival.engine.feature import register
        from survival.workshops.agenda.feature import FEATURE as AGENDA
        from survival.workshops.agenda.models import SavedAgenda
        from survival.workshops.chat.feature import FEATURE as CHAT
        from survival.workshops.questions.feature import FEATURE as QUESTIONS
        from survival.workshops.slides.feature import FEATURE as SLIDES
        from survival.workshops.themes.feature import FEATURE as THEMES

        register(SLIDES, QUESTIONS, THEMES, AGENDA, CHAT)
        belongings.register(belongings.Belongings(SavedAgenda, gettext_lazy("Agendas")))
