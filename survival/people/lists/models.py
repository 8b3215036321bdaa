from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from survival.people.lists.listed import Listed
from survival.rooms.models import Room
from survival.rooms.sealing.sealed import HasSealed, KeyHolder, SealedJSON, SealedText


class PeopleList(KeyHolder):
    """A room or a practice link that uses one keeps a copy."""

    owner = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    title = SealedText(blank=True)
    used = models.DateTimeField(default=timezone.now)
    version = models.IntegerField(default=1, help_text="It goes up whenever its people change.")

    def __str__(self) -> str:
        return self.title

    def people(self) -> list[Listed]:
        return [member.as_listed() for member in self.members.order_by("position")]


class Member(HasSealed):
    people_list = models.ForeignKey(PeopleList, on_delete=models.CASCADE, related_name="members")
    position = models.IntegerField()
    name = SealedText()
    external_id = SealedText(blank=True)
    email = SealedText(blank=True)
    group = SealedText(blank=True)
    table = SealedText(blank=True)
    gradebook = SealedJSON(default=dict)

    def __str__(self) -> str:
        return self.name

    def as_listed(self) -> Listed:
        own = self.name, self.external_id, self.email, self.group, self.table
        return Listed(*own, self.gradebook)


class ListUse(models.Model):
    """Which saved list a room was last given, so that a correction can be passed on."""

    room = models.OneToOneField(Room, on_delete=models.CASCADE, related_name="+")
    people_list = models.ForeignKey(PeopleList, on_delete=models.CASCADE, related_name="uses")
    version = models.IntegerField()

    def __str__(self) -> str:
        return f"List {self.people_list_id} in room {self.room_id}"

    @property
    def is_behind(self) -> bool:
        return self.version < self.people_list.version
