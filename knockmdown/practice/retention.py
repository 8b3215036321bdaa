"""Practice links hold pupils' names, so they are deleted when they lie unused, as rooms are."""

from knockmdown.models import Practice
from survival.rooms.live.expiry import days_ago
from survival.rooms.store import erasing, sweeping


def delete_oldest(days: int) -> bool:
    """A link's days count from its last use or its due date, whichever is later."""
    cutoff = days_ago(days)
    unused = Practice.objects.filter(used__lt=cutoff).exclude(due__gte=cutoff)
    oldest = unused.order_by("used").values_list("pk", flat=True).first()
    if oldest is not None and erasing.delete(unused.filter(pk=oldest)):
        sweeping.erase_deleted_text()
    return oldest is not None
