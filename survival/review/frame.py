"""What the pages about one room have in common."""

from datetime import UTC, datetime, timedelta, timezone

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from survival.engine.rounds import participants
from survival.review import dates, room_list
from survival.review.folding import Folded
from survival.rooms.models import Room
from survival.rooms.store.damage import Damaged


def room_page(
    request: HttpRequest, name: str, room: Room, folded: Folded, **context: object
) -> HttpResponse:
    turnout = participants.in_room(folded.state, room_list.most_answers([room]).get(room.pk, 0))
    facts = {"date": date_of(room, folded), "turnout": turnout, "rounds": folded.state.rounds}
    return _page(request, name, room, facts | context)


def unfolded_page(request: HttpRequest, name: str, room: Room, **context: object) -> HttpResponse:
    """The same heading from the room's summary, for a page that needs no fold itself."""
    if (summary := room_list.summaries([room])[0]).damaged:
        raise Damaged
    facts = {"date": summary.date, "turnout": summary.turnout, "rounds": summary.rounds}
    return _page(request, name, room, facts | context)


def _page(request: HttpRequest, name: str, room: Room, context: dict[str, object]) -> HttpResponse:
    # Never the code, with which any reader of a printed page could join.
    heading = {"room": room, "tab": name, "title": room.title or gettext("Workshop report")}
    return render(request, f"review/{name}.html", heading | context)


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


def for_a_script(data: object) -> SafeString:
    """As `json_script` escapes it. That would decode and encode megabytes while live rooms wait."""
    encoded = msgspec.json.encode(data)
    for sign in b"<>&":
        encoded = encoded.replace(bytes([sign]), b"\\u%04X" % sign)
    return SafeString(encoded.decode())


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None
