"""Opening a room from a page, with an agenda or without."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from survival.accounts.identity import signed_in
from survival.engine.log import Command
from survival.engine.wording import Refusal
from survival.rooms.live.hub import hub
from survival.rooms.live.opening import open_room
from survival.rooms.models import Room
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate
from survival.workshops.agenda import library, shipped
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.checking import clean_agenda
from survival.workshops.agenda.commands import Jump, UseAgenda
from survival.workshops.agenda.steps.round import RoundStep


def opens_first_room(request: HttpRequest) -> bool:
    """Neither a rehearsal nor an import, which is closed, counts as one."""
    return not Room.objects.filter(owner=signed_in(request), closed=False).real().exists()


@login_required
@require_POST
def new_room(request: HttpRequest) -> HttpResponse:
    """Someone who has never had a room gets an agenda, which says what to do at every step."""
    if like := request.POST.get("like"):  # That reads a whole log, so it is a slow page of its own.
        return redirect("open_like", own_room(request, like).code, preserve_request=True)
    try:
        if opens_first_room(request):
            room = _with_agenda(request, request.POST.get("agenda", shipped.USUAL))
        else:
            room = open_room(signed_in(request), request.POST.get("title", ""))
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("rooms")
    return redirect("dashboard", room.code)


@login_required
@require_POST
def use(request: HttpRequest) -> HttpResponse:
    """Gives an agenda to the room that the form names, or else to a new one."""
    code = request.POST.get("room")
    named = own_room(request, code) if code else None
    try:
        room = _with_agenda(request, request.POST.get("agenda", ""), named)
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("agendas")
    return redirect("dashboard", room.code)


def _with_agenda(request: HttpRequest, key: str, named: Room | None = None) -> Room:
    if (listed := library.find(signed_in(request), key)) is None:
        raise Refusal("That agenda has been deleted, or is no longer shared. Choose another.")
    clean_agenda(listed.agenda)  # No room is opened for an agenda that it would refuse.
    room = named or open_room(signed_in(request), request.POST.get("title", ""))
    # A room that is in use waits for Next.
    for command in [UseAgenda(listed.agenda)] if named else first_commands(listed.agenda):
        hub.perform(room, command)
    return room


def first_commands(agenda: Agenda) -> list[Command]:
    """A new room shows its first step at once, unless that would start a round."""
    shown: list[Command] = [] if isinstance(agenda.steps[0], RoundStep) else [Jump(step=0)]
    return [UseAgenda(agenda), *shown]
