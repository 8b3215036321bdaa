"""Making and finding checks, and the bounds on them."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from survival.accounts.credential_kinds import LIFETIMES, Kind
from survival.rooms import codes
from survival.venue.models import VenueCheck
from survival.web.throttle import Throttle

LIFETIME = LIFETIMES[Kind.VENUE_CHECK]
MOST_FOR_A_FACILITATOR = 5
USES_AT_ONCE = 60

# Pages, reports and sockets, for each check. One phone needs at most nine.
uses = Throttle(rate=1, burst=USES_AT_ONCE)


def current(owner: User, origin: str) -> VenueCheck:
    """Each address has a check of its own, so a result never vouches for another address."""
    own, now = VenueCheck.objects.filter(owner=owner).order_by("-pk"), timezone.now()
    if found := own.filter(origin=origin, expires__gt=now).first():
        return found
    surplus = list(own.values_list("pk", flat=True)[MOST_FOR_A_FACILITATOR - 1 :])
    (
        VenueCheck.objects.filter(expires__lte=now) | VenueCheck.objects.filter(pk__in=surplus)
    ).delete()
    return own.create(
        owner=owner, origin=origin, token=codes.new_link_token(), expires=now + LIFETIME
    )


def valid(token: str) -> QuerySet[VenueCheck]:
    if not token.isalnum():  # PostgreSQL refuses to look for a NUL.
        return VenueCheck.objects.none()
    return VenueCheck.objects.filter(token=token, expires__gt=timezone.now(), owner__is_active=True)
