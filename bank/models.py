from django.contrib.auth.models import User
from django.db import models


class SavedRulebook(models.Model):
    """A facilitator's own. A round that is played by it keeps a copy."""

    owner = models.ForeignKey(User, on_delete=models.CASCADE, related_name="rulebooks")
    data = models.JSONField(help_text="As in its file.")
    shared = models.BooleanField(default=False, help_text="Colleagues can use and copy it.")

    def __str__(self) -> str:
        return f"Rulebook {self.pk}"
