"""A room's log, and the models that hold whatever is personal or secret."""

from typing import Any, ClassVar, Self

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import models
from django.utils import timezone

from survival.engine.clock import wall_datetime
from survival.rooms import codes
from survival.rooms.sealing.sealed import (
    HasSealed,
    KeyHolder,
    SealedText,
    SealingQuerySet,
    Undeleted,
)

# The kind of a rehearsal's first event. The mark is in the log, so that an archive carries it.
REHEARSAL_MARK = "rehearsal.begun"


class Key(models.Model):
    """Only `survival.rooms.sealing.keys` may write here."""

    secret = models.BinaryField()

    def __str__(self) -> str:
        return f"Key {self.pk}"


class Erasure(models.Model):
    """One that has begun and is not finished. So a crash cannot make Survival forget it."""

    holder = models.CharField(max_length=64, help_text="The label of a model.")
    holder_id = models.BigIntegerField()
    old_key = models.ForeignKey(
        Key,
        null=True,
        on_delete=models.PROTECT,
        related_name="+",
        help_text="A copy of the holder's last key, while text is still under that.",
    )

    def __str__(self) -> str:
        return f"The erasure in {self.holder} {self.holder_id}"


class RoomQuerySet(SealingQuerySet["Room"]):
    def led_by(self, user: User | AnonymousUser) -> "RoomQuerySet":
        if not isinstance(user, User):
            return self.none()
        shared = Room.cohosts.through.objects.filter(user=user).values("room")
        return self.filter(models.Q(owner=user) | models.Q(pk__in=shared))

    def real(self) -> "RoomQuerySet":
        """Without rehearsals, which belong in no comparison and no forecast."""
        return self.exclude(_is_rehearsal())

    def rehearsals(self) -> "RoomQuerySet":
        return self.filter(_is_rehearsal())


def _is_rehearsal() -> models.Exists:
    first = Event.objects.filter(room=models.OuterRef("pk"), seq=1)
    return models.Exists(first.filter(type=REHEARSAL_MARK))


RoomManager = Undeleted.from_queryset(RoomQuerySet)


class Room(KeyHolder):
    code = models.CharField(max_length=16, unique=True, default=codes.new_code)
    title = SealedText(blank=True)
    # Empty for a room that was imported before the first facilitator existed.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="rooms"
    )
    cohosts = models.ManyToManyField(User, related_name="shared_rooms")
    created = models.DateTimeField(default=timezone.now)
    closed = models.BooleanField(default=False, help_text="Closed to play, as imports are.")
    setup = models.JSONField(default=dict, help_text="What the first round's form starts from.")

    seq = models.IntegerField(default=0, help_text="The seq of the last event.")
    active_at = models.BigIntegerField(default=0, help_text="When that event was stored.")
    erased_seq = models.IntegerField(default=0, help_text="Where it was last anonymised.")
    # Set exactly while a round's clock runs: the last time that any worker was seen alive.
    heartbeat = models.BigIntegerField(null=True, db_index=True)
    conductor = models.CharField(max_length=32, blank=True, help_text="Who runs the bots.")
    conductor_until = models.BigIntegerField(default=0)

    objects: ClassVar["RoomManager[Self]"] = RoomManager()

    def __str__(self) -> str:
        return self.title or self.code

    def erased_rows(self) -> list[models.QuerySet[Any]]:
        kinds: list[Any] = EventText.__subclasses__()
        return [kind._base_manager.filter(room=self, seq__lte=self.erased_seq) for kind in kinds]


class SinceAnonymising(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        # Adding 0 keeps SQLite from starting its search of an index here, at every row of the room.
        return super().get_queryset().filter(room__erased_seq__lt=models.F("seq") + 0)


class EventText(HasSealed):
    """Rows with a `room` and a `seq`. Anonymising hides them, and deletes them in slices."""

    resealed_in_slices = True

    objects: ClassVar[models.Manager[Self]] = SinceAnonymising.from_queryset(SealingQuerySet)()

    class Meta:
        abstract = True


class Event(models.Model):
    pk = models.CompositePrimaryKey("room", "seq")
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="events", db_index=False)
    seq = models.IntegerField()
    at = models.BigIntegerField()
    type = models.CharField(max_length=40)
    actor = models.CharField(max_length=16)
    data = models.TextField()
    command_key = models.CharField(max_length=96, blank=True)
    table_number = models.IntegerField(null=True)

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"


class Seat(HasSealed):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="seats")
    number = models.IntegerField()
    name = SealedText()
    likeness = SealedText(blank=True)
    device = models.CharField(max_length=64, blank=True, help_text="A digest of its secret.")

    class Meta:
        constraints = [models.UniqueConstraint("room", "number", name="one_seat_a_number")]
        indexes = [
            models.Index(fields=["room", "device"], name="seat_by_device"),
            models.Index(fields=["room", "likeness"], name="seat_by_likeness"),
        ]

    def __str__(self) -> str:
        return self.name


class TableName(HasSealed):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="table_names")
    number = models.IntegerField()
    name = SealedText()

    class Meta:
        constraints = [models.UniqueConstraint("room", "number", name="one_name_a_table")]

    def __str__(self) -> str:
        return self.name


class Note(EventText):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="notes")
    seq = models.IntegerField()
    text = SealedText()

    def __str__(self) -> str:
        return self.text


class Wording(EventText):
    """A question, a slide or an agenda as JSON, under the seq of the event that introduced it."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="wordings")
    seq = models.IntegerField()
    kind = models.CharField(max_length=16)
    data = SealedText()

    def __str__(self) -> str:
        return f"{self.seq} {self.kind}"


class LinkQuerySet(models.QuerySet["Link"]):
    def valid(self) -> "LinkQuerySet":
        return self.filter(models.Q(expires=None) | models.Q(expires__gt=wall_datetime()))


class Link(models.Model):
    """A secret address. Revoking or using it up deletes the row."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="links")
    kind = models.CharField(max_length=16)
    token = models.CharField(max_length=32, unique=True, default=codes.new_link_token)
    seat = models.IntegerField(null=True)
    show_names = models.BooleanField(default=False)
    expires = models.DateTimeField(null=True)

    objects = LinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} link"


class Presence(models.Model):
    """The seats that one worker has a connection to. It expires unless the worker renews it."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="+")
    worker = models.CharField(max_length=32)
    seats = models.JSONField()
    until = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("room", "worker", name="one_presence_a_worker")]

    def __str__(self) -> str:
        return self.worker
