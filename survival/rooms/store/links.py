"""Who may come into a room: its secret links, its co-facilitators and each seat's device."""

from datetime import timedelta

from django.db.models import Q

from survival.rooms import commands
from survival.rooms.clock import wall_datetime
from survival.rooms.log import Request
from survival.rooms.models import Link, Room, Seat
from survival.rooms.wording import Refusal

LINK_LIFETIMES = {"seat": timedelta(minutes=10), "cohost": timedelta(days=7)}


def file(room_id: int, request: Request) -> None:
    match request.command:
        case commands.MoveSeat(seat, token, device):
            _use_up(room_id, "seat", token)
            Seat.objects.filter(room_id=room_id, device=device).update(device="")
            Seat.objects.filter(room_id=room_id, number=seat).update(device=device)
        case commands.CreateLink() as command:
            _create_link(room_id, command, request.user)
        case commands.RevokeLink(kind):
            Link.objects.filter(room_id=room_id, kind=kind).delete()
        case commands.AcceptCohost(token, user):
            _use_up(room_id, "cohost", token)
            Room.objects.get(pk=room_id).cohosts.add(user)
        case commands.RemoveCohost(user):
            _remove_cohost(Room.objects.get(pk=room_id), user)


def _create_link(room_id: int, command: commands.CreateLink, creator: int | None) -> None:
    kind, lifetime = command.link, LINK_LIFETIMES.get(command.link)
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
        creator_id=creator,
    )


def _remove_cohost(room: Room, user: int) -> None:
    """They saw every link. Their own end, and so does each that would let them back in."""
    was_cohost = room.cohosts.filter(pk=user).exists()
    room.cohosts.remove(user)
    if was_cohost and user != room.owner_id:
        room.links.filter(Q(creator=user) | Q(kind__in=["cohost", "seat"])).delete()
        room.links.update(exposed=True)


def _use_up(room_id: int, kind: str, token: str) -> None:
    deleted, _ = Link.objects.valid().filter(room_id=room_id, kind=kind, token=token).delete()
    if not deleted:
        raise Refusal(
            "This link has been used, has been cancelled or is too old. Ask for a new one."
        )
