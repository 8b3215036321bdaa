from django.db import models

from survival.rooms.models import EventText, Room
from survival.rooms.sealing.sealed import SealedText


class Message(EventText):
    """What a player typed, in a chat or with an offer, under the seq of the event it came with."""

    room = models.ForeignKey(
        Room, on_delete=models.CASCADE, related_name="messages", db_index=False
    )
    seq = models.IntegerField()
    seat = models.IntegerField()
    text = SealedText()

    class Meta:
        constraints = [models.UniqueConstraint("room", "seq", name="one_message_an_event")]

    def __str__(self) -> str:
        return self.text
