from django.db import models

from survival.rooms.models import Room
from survival.rooms.sealing.sealed import HasSealed, SealedText


class Filing(HasSealed):
    """A series is only the rooms that name it, so it goes wherever they go, and ends with them."""

    room = models.OneToOneField(Room, on_delete=models.CASCADE, related_name="+")
    series = SealedText(blank=True)
    label = SealedText(blank=True)
    tap = models.CharField(max_length=64, blank=True, help_text="A digest of what copied it.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tap"], condition=~models.Q(tap=""), name="one_room_a_tap"
            )
        ]

    def __str__(self) -> str:
        return f"The series of room {self.room_id}"
