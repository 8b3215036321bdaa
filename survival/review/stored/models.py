from django.db import models

from survival.rooms.models import Room


class StoredChapter(models.Model):
    """It is derived from the log alone, so it holds no typed text."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="+", db_index=False)
    round = models.IntegerField()
    key = models.CharField(max_length=64, help_text="A digest of all that it depends on.")
    data = models.BinaryField(help_text="Compressed JSON, with blanks for names.")

    class Meta:
        constraints = [models.UniqueConstraint("room", "round", name="one_chapter_a_round")]

    def __str__(self) -> str:
        return f"Round {self.round} of room {self.room_id}"
