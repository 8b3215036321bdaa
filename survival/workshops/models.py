"""Django finds an app's models here."""

from survival.workshops.agenda.models import SavedAgenda
from survival.workshops.questions.models import Answer

__all__ = ["Answer", "SavedAgenda"]
