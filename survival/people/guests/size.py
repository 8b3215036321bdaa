"""How much of an archive a room's list takes, so that no room outgrows its archive."""

from django.db.models import Count, Sum
from django.db.models.functions import Length
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.parts import Part
from survival.people.models import Guest

# What an archive holds around one person's name, ID and address, at the most.
_BYTES_AROUND_A_PERSON = 60


class ListSize(Part, frozen=True):
    """In the directory, whose `typed_bytes` include it."""

    archive_bytes: int = 0


def counted(room_id: int, directory: Directory) -> Directory:
    """Nothing is unsealed. Sealing makes a text a third longer, and JSON at most doubles it."""
    found = (
        Guest.objects.filter(room_id=room_id)
        .exclude(listed=None)
        .aggregate(
            people=Count("pk"),
            sealed=Sum(Length("name") + Length("external_id") + Length("email"), default=0),
        )
    )
    size = found["sealed"] * 3 // 2 + found["people"] * _BYTES_AROUND_A_PERSON
    typed = directory.typed_bytes - ListSize.of(directory).archive_bytes + size
    return replace(directory, typed_bytes=typed).with_part(ListSize(size))
