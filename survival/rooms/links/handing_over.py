"""An owner gives one room to a colleague."""

from django.contrib.auth.models import User
from django.db.models import Q

from survival.accounts import administrators
from survival.accounts.credential_kinds import REMOVAL
from survival.engine import limits
from survival.engine.clock import wall_time
from survival.engine.wording import Refusal
from survival.rooms.links import in_bulk
from survival.rooms.links.events import HandedOver
from survival.rooms.models import Room

_HOUR = 60 * 60 * 1000


def hand_over(room: Room, owner: User, heir: User, stay: bool) -> None:
    """An owner who does not `stay` as a co-facilitator has seen the links, so those end."""
    with administrators.one_at_a_time():
        administrators.require_active(heir)
        in_bulk.lock(own := Room.objects.filter(pk=room.pk, owner=owner))
        if not own.exists():
            raise Refusal("Only the room’s owner can hand it over.")
        if stay:
            room.cohosts.add(owner)
        else:
            room.cohosts.remove(owner)
            in_bulk.end_links(own, REMOVAL)
        in_bulk.hand_over(own, heir)


def waiting_for(heir: User) -> list[Room]:
    """Rooms in recent use that were handed to them, and that nobody has led since."""
    lately = wall_time() - limits.IDLE_HOURS * _HOUR
    in_use = Room.objects.filter(owner=heir, closed=False, active_at__gt=lately)
    return [room for room in in_use.order_by("-active_at") if _is_waiting(room)]


def _is_waiting(room: Room) -> bool:
    signs = room.events.filter(Q(type=HandedOver.kind) | Q(actor="facilitator"))
    return signs.order_by("-seq").values_list("type", flat=True).first() == HandedOver.kind
