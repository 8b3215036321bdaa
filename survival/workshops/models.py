"""Django finds an app's models here."""

from survival.workshops.agenda.models import SavedAgenda
from survival.workshops.chat.models import Message
from survival.workshops.questions.models import Answer

__all__ = ["Answer", "Message", "SavedAgenda"]
