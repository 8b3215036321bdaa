"""What the pages about one room have in common."""

from datetime import UTC, datetime, timedelta, timezone

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from survival.engine.rounds import participants
from survival.review import dates, room_list
from survival.review.folding import Folded
from survival.rooms.models import Room


def room_page(
    request: HttpRequest, name: str, room: Room, folded: Folded, **context: object
) -> HttpResponse:
    rounds, date = folded.state.rounds, date_of(room, folded)
    # Never the code, with which any reader of a printed page could join.
    title = room.title or gettext("Workshop report")
    turnout = participants.in_room(folded.state, room_list.most_answers([room]).get(room.pk, 0))
    facts = {"title": title, "date": date, "turnout": turnout, "rounds": rounds}
    return render(request, f"review/{name}.html", {"room": room, "tab": name, **facts, **context})


def date_of(room: Room, folded: Folded) -> datetime:
    rounds = folded.state.rounds
    return dates.moment(folded.log[rounds[0].first_seq - 1].entry.at) if rounds else room.created


def readers_zone(request: HttpRequest) -> timezone:
    """A file runs no script, so its page tells the server how many minutes to add to UTC."""
    try:
        return timezone(timedelta(minutes=int(request.GET.get("offset", ""))))
    except (ValueError, OverflowError):
        return UTC


def script_data(folded: Folded, **encoded: bytes) -> dict[str, object]:
    games = list(dict.fromkeys(round.started.game for round in folded.state.rounds))
    return {"games": games, **{key: msgspec.json.decode(value) for key, value in encoded.items()}}


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None
