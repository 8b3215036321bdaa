"""Who may come into a room: its secret links, its co-facilitators and each seat's device."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from msgspec.structs import replace

from survival.accounts.credential_kinds import (
    ANONYMISING,
    LIFETIMES,
    REMOVAL,
    USE,
    Ending,
    Kind,
    ended_by,
)
from survival.engine.clock import wall_datetime
from survival.engine.directory import Directory
from survival.engine.directory import Link as ListedLink
from survival.engine.feature import DirectoryEvent, FeatureStore
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.links.commands import AcceptCohost, CreateLink, RemoveCohost, RevokeLink
from survival.rooms.links.events import LinkRevoked
from survival.rooms.models import Event, Link, Room, RoomQuerySet, Seat
from survival.rooms.seats.commands import MoveSeat
from survival.rooms.seats.events import Moved
from survival.rooms.store import event_rows


class LinkStore(FeatureStore):
    changed_by = (DirectoryEvent, Moved)

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match request.command:
            case MoveSeat(seat, token, device) as move:
                if move.by_link:
                    _use(room_id, Kind.NEW_PHONE_LINK, token)
                Seat.objects.filter(room_id=room_id, device=device).update(device="")
                Seat.objects.filter(room_id=room_id, number=seat).update(device=device)
            case CreateLink() as command:
                # A socket outlives its sign-in by up to a second, and a new link outlives both.
                if request.sender_stands and not request.sender_stands():
                    raise Refusal("Sign in as a facilitator of this room.")
                _create_link(room_id, command)
            case RevokeLink(kind):
                Link.objects.filter(room_id=room_id, kind=kind).delete()
            case AcceptCohost(token, user):
                _use(room_id, Kind.CO_FACILITATOR_LINK, token)
                Room.objects.get(pk=room_id).cohosts.add(user)
            case RemoveCohost(user):
                _remove_cohost(Room.objects.get(pk=room_id), user)

    def load(self, room_id: int, directory: Directory) -> Directory:
        cohosts = Room.cohosts.through.objects.filter(room_id=room_id)
        return replace(
            directory,
            cohosts=dict(cohosts.values_list("user", "user__username")),
            links=[_listed(link) for link in Link.objects.valid().filter(room_id=room_id)],
        )

    def erase(self, room_id: int) -> None:
        _end(room_id, ANONYMISING)

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        _links(room_id, ANONYMISING).filter(seat=seat).delete()


def end_in_all(rooms: RoomQuerySet, ending: Ending) -> None:
    """Ends links, in the caller's transaction. The logs record it, which dismisses open screens.

    No log is folded, so a damaged one is no obstacle and a long one costs nothing. Nor does this
    count as use of a room, which would put off its deletion after the retention period.
    """
    list(rooms.select_for_update().order_by("pk").values_list("pk"))
    ending_links = Link.objects.filter(room__in=rooms, kind__in=ended_by(ending))
    latest = Event.objects.filter(room=OuterRef("pk")).order_by("-seq")[:1]
    linked = Room.objects.filter(pk__in=ending_links.values("room"))
    heads = linked.annotate(at=Subquery(latest.values("at")))
    kinds = defaultdict[int, list[Any]](list)
    for room_id, kind in ending_links.values_list("room", "kind").distinct().order_by("kind"):
        kinds[room_id].append(kind)
    # Dated as the event before, because a round's end or the room's locking may be due since.
    for room_id, seq, at in heads.values_list("pk", "seq", "at"):
        revoked = enumerate(map(LinkRevoked, kinds[room_id]), seq + 1)
        event_rows.append(room_id, [Entry(n, at or 0, "server", event) for n, event in revoked])
    linked.update(seq=Subquery(latest.values("seq")))
    ending_links.delete()


def _links(room_id: int, ending: Ending) -> QuerySet[Link]:
    return Link.objects.filter(room_id=room_id, kind__in=ended_by(ending))


def _end(room_id: int, ending: Ending) -> None:
    _links(room_id, ending).delete()
    if Kind.SEAT in ended_by(ending):
        Seat.objects.filter(room_id=room_id).update(device="")


def _create_link(room_id: int, command: CreateLink) -> None:
    kind, lifetime = command.link, LIFETIMES.get(Kind(command.link))
    earlier = Link.objects.filter(room_id=room_id, kind=kind, seat=command.seat)
    if command.unless_present and earlier.valid().exists():
        raise Refusal("There is already a link, and it still works. No new one was made.")
    earlier.delete()
    Link.objects.create(
        room_id=room_id,
        kind=kind,
        seat=command.seat,
        show_names=command.show_names,
        expires=wall_datetime() + lifetime if lifetime else None,
    )


def _remove_cohost(room: Room, user: int) -> None:
    was_cohost = room.cohosts.filter(pk=user).exists()
    room.cohosts.remove(user)
    if was_cohost and user != room.owner_id:
        _end(room.pk, REMOVAL)


def _use(room_id: int, kind: Kind, token: str) -> None:
    if not Link.objects.valid().filter(room_id=room_id, kind=kind, token=token).exists():
        raise Refusal(
            "This link has been used, has been cancelled or is too old. Ask for a new one."
        )
    _links(room_id, USE).filter(token=token).delete()


def _listed(link: Link) -> ListedLink:
    expires = int(link.expires.timestamp() * 1000) if link.expires else None
    return ListedLink(link.kind, link.token, link.seat, link.show_names, expires)
