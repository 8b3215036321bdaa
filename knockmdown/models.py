"""Practice links. They stand apart from rooms, so that homework never waits in a room's queue."""

import msgspec
from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from survival.people.lists.listed import Listed
from survival.rooms import codes
from survival.rooms.sealing.sealed import HasSealed, KeyHolder, SealedJSON, SealedText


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
    notice = SealedText(blank=True)
    must_agree = models.BooleanField(default=False)
    mark_for_a_copy = models.FloatField(
        null=True, help_text="What a classmate's best board earns, if each has their own spinner."
    )
    people_list = models.ForeignKey(
        "people.PeopleList",
        null=True,
        on_delete=models.SET_NULL,
        related_name="+",
        help_text="The one that it was last given, so that a correction can be passed on.",
    )
    list_version = models.IntegerField(default=0)
    used = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or f"Practice {self.pk}"

    @property
    def own_spinners(self) -> bool:
        return self.mark_for_a_copy is not None


class Pupil(HasSealed):
    """Someone who has started, or who is on the link's list, or both."""

    practice = models.ForeignKey(Practice, on_delete=models.CASCADE, related_name="pupils")
    # As their own page shows it. Both are empty until they start.
    name = SealedText()
    likeness = SealedText()
    listed = SealedJSON(null=True, help_text="As the list has them.")
    listed_likeness = SealedText(blank=True)
    device = models.CharField(max_length=64, help_text="A digest of its secret.")
    shown_optimum = models.DateTimeField(null=True, help_text="When their page was first sent it.")
    spinner = models.JSONField(null=True, help_text="Its weights, if they have their own.")
    agreed = models.CharField(max_length=64, default="", help_text="A digest of the notices.")

    class Meta:
        indexes = [
            models.Index(fields=["practice", "likeness"], name="pupil_by_likeness"),
            models.Index(fields=["practice", "listed_likeness"], name="pupil_as_listed"),
        ]

    def __str__(self) -> str:
        return self.class_name

    @property
    def has_started(self) -> bool:
        return bool(self.name)

    @property
    def class_name(self) -> str:
        """The one that their teacher sees."""
        return str(self.listed["name"]) if self.listed else self.name

    @property
    def weights(self) -> list[float]:
        return list(self.spinner or self.practice.settings["weights"])

    def as_listed(self) -> Listed | None:
        return msgspec.convert(self.listed, Listed) if self.listed else None


# Codes and further devices have rows of their own, so that a restore, which may meet any earlier
# schema, can tell which of them have ended.
class PupilCode(HasSealed):
    """A personal code. Two pupils who are merged keep both of theirs."""

    practice = models.ForeignKey(Practice, on_delete=models.CASCADE, related_name="codes")
    pupil = models.ForeignKey(Pupil, on_delete=models.CASCADE, related_name="codes")
    code = SealedText()
    made = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["practice", "code"], name="pupil_by_code")]

    def __str__(self) -> str:
        return f"Code {self.pk}"


class FurtherDevice(models.Model):
    """One that opens a pupil's work, besides their first."""

    pupil = models.ForeignKey(Pupil, on_delete=models.CASCADE, related_name="further_devices")
    digest = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return f"Device {self.pk}"


class Try(models.Model):
    pupil = models.ForeignKey(Pupil, on_delete=models.CASCADE, related_name="tries")
    number = models.IntegerField()
    board = models.JSONField()
    expected_rolls = models.FloatField()
    after_optimum = models.BooleanField(help_text="The pupil could see the optimum by then.")
    surplus = models.BooleanField(default=False, help_text="A merge made it one too many.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("pupil", "number", name="one_try_a_number")]

    def __str__(self) -> str:
        return f"Try {self.number}"
