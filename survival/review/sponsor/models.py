from django.db import models

from survival.rooms.models import Room
from survival.rooms.sealing.sealed import HasSealed, SealedBytes, SealedJSON


class SponsorReport(HasSealed):
    """What the facilitator chose for it. Logos are here so that workers and backups have them."""

    room = models.OneToOneField(Room, on_delete=models.CASCADE, related_name="+")
    choices = SealedJSON(default=dict)
    saved = SealedJSON(default=dict, help_text="The room as the last save saw it.")
    logo = SealedBytes(default=b"")
    logo_digest = models.CharField(max_length=16, blank=True)
    facilitator_logo = SealedBytes(default=b"")

    class Meta:
        app_label = "rooms"

    def __str__(self) -> str:
        return f"The report of room {self.room_id}"
