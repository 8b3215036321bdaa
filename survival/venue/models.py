"""The phone and the facilitator's page may be on different workers, so they meet in a row."""

from django.conf import settings
from django.db import models


class VenueCheck(models.Model):
    """One facilitator's check of one address, with what the latest phone found."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    origin = models.TextField()
    token = models.CharField(max_length=32, unique=True)
    expires = models.DateTimeField()
    opened = models.DateTimeField(null=True)
    opened_on_server = models.BooleanField(default=False)
    # Empty until the phone has finished.
    transport = models.CharField(max_length=8, default="")
    milliseconds = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Check of {self.origin}"
