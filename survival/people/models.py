"""Saved lists, and what a room knows of its people besides their seats."""

from django.db import models

from survival.people.lists.models import ListUse, Member, PeopleList
from survival.rooms.models import Room
from survival.rooms.sealing.sealed import HasSealed, SealedText

__all__ = ["GroupName", "Guest", "ListUse", "Member", "PeopleList"]


class Guest(HasSealed):
    """Someone on a room's list, or the personal code of a walk-in.

    A walk-in who is then found on the list has both rows, so that their code and their card work.
    """

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="guests")
    listed = models.IntegerField(null=True, help_text="Their number on the list.")
    seat = models.IntegerField(null=True, help_text="Empty until they come.")
    name = SealedText(blank=True, help_text="As the list has it.")
    likeness = SealedText(blank=True)
    external_id = SealedText(blank=True)
    email = SealedText(blank=True)
    group = SealedText(blank=True, help_text="As the list has it. The log has where they are now.")
    table = SealedText(blank=True, help_text="Likewise.")
    code = SealedText(blank=True, help_text="Their personal code, once one has been needed.")

    class Meta:
        constraints = [
            models.UniqueConstraint("room", "listed", name="one_guest_a_number"),
            models.UniqueConstraint(
                fields=["room", "seat"],
                condition=models.Q(listed__isnull=False),
                name="one_listed_guest_a_seat",
            ),
        ]
        indexes = [
            models.Index(fields=["room", "seat"], name="guest_by_seat"),
            models.Index(fields=["room", "likeness"], name="guest_by_likeness"),
            models.Index(fields=["room", "code"], name="guest_by_code"),
        ]

    def __str__(self) -> str:
        return self.name


class GroupName(HasSealed):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="group_names")
    number = models.IntegerField()
    name = SealedText()
    asked = models.BooleanField(default=False, help_text="The join page offers it.")

    class Meta:
        constraints = [models.UniqueConstraint("room", "number", name="one_name_a_group")]

    def __str__(self) -> str:
        return self.name
