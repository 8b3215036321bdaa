from django.contrib.auth.models import User
from django.db import models


class SavedAgenda(models.Model):
    """A facilitator's own. A room that follows it keeps a copy."""

    owner = models.ForeignKey(User, on_delete=models.CASCADE, related_name="agendas")
    data = models.TextField(help_text="The agenda as JSON.")
    shared = models.BooleanField(default=False, help_text="Colleagues can use and copy it.")

    def __str__(self) -> str:
        return f"Agenda {self.pk}"
