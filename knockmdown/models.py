"""Practice links. They stand apart from rooms, so that homework never waits in a room's queue."""

from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from survival.rooms import codes
from survival.rooms.sealing.sealed import HasSealed, KeyHolder, SealedText


class Practice(KeyHolder):
    class Showing(models.TextChoices):
        """When a pupil sees the optimum."""

        LATER = "later"
        AFTER_TRIES = "after_tries"
        WHEN_DUE = "when_due"
        NOW = "now"

    owner = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=codes.new_link_token)
    title = SealedText(blank=True)
    settings = models.JSONField(help_text="As a round records them.")
    optima = models.JSONField(help_text="Solved once, so that no pupil's request has to.")
    fewest_rolls = models.FloatField()
    tries_allowed = models.IntegerField()
    due = models.DateTimeField(null=True)
    showing = models.CharField(max_length=16, choices=Showing, default=Showing.LATER)
    used = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or f"Practice {self.pk}"


class Pupil(HasSealed):
    practice = models.ForeignKey(Practice, on_delete=models.CASCADE, related_name="pupils")
    name = SealedText()
    likeness = SealedText()
    device = models.CharField(max_length=64, help_text="A digest of its secret.")
    shown_optimum = models.DateTimeField(null=True, help_text="When their page was first sent it.")

    def __str__(self) -> str:
        return self.name


class Try(models.Model):
    pupil = models.ForeignKey(Pupil, on_delete=models.CASCADE, related_name="tries")
    number = models.IntegerField()
    board = models.JSONField()
    expected_rolls = models.FloatField()
    after_optimum = models.BooleanField(help_text="The pupil could see the optimum by then.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("pupil", "number", name="one_try_a_number")]

    def __str__(self) -> str:
        return f"Try {self.number}"
