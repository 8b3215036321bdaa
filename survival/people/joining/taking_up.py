"""Someone has proved who they are. Their seat, old or new, comes to this device."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from survival.engine.log import Command
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.people import names
from survival.people.joining.commands import Arrive, ComeBack, Recognise
from survival.people.joining.devices import device_secret, places, remember_device
from survival.people.joining.preloading import phone_files
from survival.people.models import Guest
from survival.people.personal_codes import card_tokens
from survival.people.privacy.agreeing import has_agreed, terms, was_never_asked
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.web.catalogues import translate


def take_up(request: HttpRequest, room: Room, guest: Guest, asks: bool = False) -> HttpResponse:
    """A GET only asks, and so does a POST that does not say what becomes of the seats here."""
    secret, snapshot, error = device_secret(request), hub.snapshot(room), ""
    if guest.seat and snapshot.state.seat(guest.seat).removed:
        raise Refusal("The facilitator has removed you from this room.")
    here = {device: snapshot.directory.seat_of(device) for device in places(secret).values()}
    onward = remember_device(redirect("join", room.code), secret)
    if guest.seat and guest.seat in here.values():
        return onward
    ways = _ways(snapshot, guest, here, has_agreed(request, room.pk))
    if request.method == "POST" and not asks and (command := ways.get(request.POST.get("way", ""))):
        try:
            hub.perform(room, command)
            return onward
        except Refusal as refusal:
            # After a double tap the seat is here, and after another phone's it can be moved here.
            now = Guest.objects.filter(room=room, listed=guest.listed).exclude(seat=None)
            if not guest.seat and (came := now.first()) and came.code == guest.code:
                return take_up(request, room, came, asks=True)
            error = refusal.render(translate)
    name = snapshot.directory.name
    context = {
        "room": room,
        "name": name(guest.seat) if guest.seat else names.as_spoken(guest.name),
        "action": card_tokens.path(room.code, guest.code),
        "has_seat": bool(guest.seat),
        "terms": terms(room.pk) if _is_new(snapshot, guest) else None,
        "ways": ways,
        "sitting": [
            {"name": name(n), "give_up": f"give up {n}", "same": f"same {n}"}
            for n in here.values()
            if n and f"give up {n}" in ways
        ],
        "error": error,
        "upcoming": phone_files(slides=False),
    }
    page = render(request, "people/joining/take_up.html", context, status=400 if error else 200)
    return remember_device(page, secret)


def by_typed_code(request: HttpRequest, room: Room, guest: Guest) -> HttpResponse:
    """Someone who has had no phone here is first shown their name, and what is kept."""
    return take_up(request, room, guest, asks=_is_new(hub.snapshot(room), guest))


def _is_new(snapshot: Snapshot, guest: Guest) -> bool:
    return not guest.seat or was_never_asked(snapshot.state, guest.seat)


def _ways(
    snapshot: Snapshot, guest: Guest, here: Mapping[str, int | None], agreed: bool
) -> dict[str, Command]:
    """By the value of its button. `here` has the seat in each of the device's places."""

    def at(device: str) -> Command:
        if guest.seat:
            return ComeBack(guest.seat, guest.code, device, agreed=agreed)
        name = names.for_a_seat(names.as_spoken(guest.name))
        return Arrive(
            name, device, listed=guest.listed, given_up=here[device], agreed=agreed, code=guest.code
        )

    sitting = {d: n for d, n in here.items() if n and not snapshot.state.seat(n).removed}
    # The place of a removed seat goes first, or it would stay as half of the screen.
    free = sorted(here.keys() - sitting, key=lambda d: (not here[d], list(here).index(d)))
    ways = {f"give up {seat}": at(device) for device, seat in sitting.items()}
    if free:
        ways["beside" if sitting else ""] = at(free[0])
    for seat in sitting.values():
        if not guest.seat and not snapshot.state.seat(seat).listed:
            ways[f"same {seat}"] = Recognise(seat, guest.listed, guest.code)
    return ways
