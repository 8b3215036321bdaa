from django.db import models

from survival.rooms.models import EventText, Room
from survival.rooms.sealing.sealed import SealedText


class Answer(EventText):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="answers", db_index=False)
    question = models.IntegerField()
    ballot = models.CharField(max_length=32, help_text="Lets one person's later answer replace it.")
    author = models.CharField(max_length=32, blank=True, help_text="Lets its device read it.")
    public_id = models.CharField(max_length=16)
    seq = models.IntegerField()
    seat = models.IntegerField(null=True, help_text="Empty if the question is anonymous.")
    table_number = models.IntegerField(null=True)
    group_number = models.IntegerField(null=True)
    text = SealedText(blank=True)
    value = models.FloatField(null=True)
    verdict = models.CharField(max_length=8, default="waiting")
    quoted = models.BooleanField(null=True)
    typed_in = models.BooleanField(db_default=False)
    theme = models.IntegerField(null=True)
    grouped = models.IntegerField(db_default=0, help_text="When it was given its theme.")
    option_number = models.IntegerField(null=True, help_text="Its number in a vote.")

    class Meta:
        app_label = "rooms"
        constraints = [
            models.UniqueConstraint("room", "question", "ballot", name="one_answer_a_ballot")
        ]
        indexes = [models.Index(fields=["room", "seq"], name="answers_in_order")]

    def __str__(self) -> str:
        return f"An answer to question {self.question}"
