"""Grouping a question's written answers after the workshop, and typing some in at any time."""

from typing import Annotated, Any, Literal

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec import Meta, Struct

from survival.engine import json_files, screens
from survival.engine.log import COMMANDS, Request, read
from survival.engine.snapshot import Snapshot
from survival.engine.wording import NotSaved, Refusal
from survival.review import folding
from survival.review.frame import room_page
from survival.rooms.live.hub import hub
from survival.rooms.store import directory
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate
from survival.workshops.questions import anonymity, results
from survival.workshops.questions.state import AskedQuestion, all_asked
from survival.workshops.themes.screens import sorting


class _Change(Struct, forbid_unknown_fields=True):
    # The same if it is sent again, so that nothing is typed in twice.
    id: Annotated[str, Meta(pattern=r"\A[\w-]{1,40}\Z")]
    type: Literal[
        "theme.group", "theme.rename", "theme.dissolve", "question.type_in", "question.take_back"
    ]
    data: dict[str, Any]


@login_required
@never_cache
@require_safe
def page(request: HttpRequest, code: str, question: int) -> HttpResponse:
    room = own_room(request, code)
    folded = folding.of(room)
    snapshot = Snapshot(folded.state, directory.load(room.pk))
    asked = _written(snapshot, question)
    data = {"code": room.code, "text": results.question_view(snapshot, asked).text}
    return room_page(request, "themes", room, folded, page=data | _answers(snapshot, asked))


@login_required
@require_POST
def change(request: HttpRequest, code: str, question: int) -> HttpResponse:
    """A refusal comes with the answers too, since they may have changed in another tab."""
    room = own_room(request, code)
    outcome: dict[str, object] = {"error": None}
    try:
        asking = read(json_files.decode(request.body), _Change)
        command = read({**asking.data, "question": question}, COMMANDS[asking.type])
        snapshot = hub.sender(room)(Request("facilitator", command, f"page {asking.id}"))
    except Refusal as refusal:
        # While the database is away, nobody knows whether an earlier try was stored.
        verdict = "unanswered" if isinstance(refusal, NotSaved) else "refused"
        snapshot, outcome = hub.snapshot(room), {"error": refusal.render(translate), verdict: True}
    return JsonResponse(outcome | _answers(snapshot, _written(snapshot, question)))


def _written(snapshot: Snapshot, question: int) -> AskedQuestion:
    for asked in all_asked(snapshot.state)[question - 1 : question]:
        if asked.form == "text" and asked.seq in snapshot.directory.wordings:
            return asked
    raise Http404


def _answers(snapshot: Snapshot, asked: AskedQuestion) -> dict[str, object]:
    piles = sorting(snapshot, asked, ("shown", "waiting"))
    return {
        "sorting": msgspec.json.decode(screens.encode(piles, snapshot)),
        "withheld": anonymity.disclosed(snapshot, asked).withheld,
    }
