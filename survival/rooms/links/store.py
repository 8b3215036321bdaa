"""Who may come into a room: its secret links, its co-facilitators and each seat's device."""

from collections.abc import Sequence

from django.db.models import QuerySet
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
from survival.rooms.models import Link, Room, Seat
from survival.rooms.seats.commands import MoveSeat
from survival.rooms.seats.events import Moved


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
