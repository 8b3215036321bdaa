"""What each of the guide's buttons does."""

from django.contrib.auth.models import User
from django.utils.translation import gettext

from survival.engine.log import Millis
from survival.engine.rounds.commands import CallTime
from survival.engine.wording import Refusal
from survival.rehearsal.guided import events, resetting
from survival.rehearsal.guided.commands import Mark
from survival.rehearsal.guided.script import script
from survival.rehearsal.guided.stage import Stage
from survival.rehearsal.guided.state import Guidance
from survival.rooms.live.opening import open_room
from survival.rooms.models import Room
from survival.workshops.agenda.commands import Jump

SKIP: Millis = 60_000


def open_rehearsal(owner: User) -> Room:
    room = open_room(owner, gettext("Rehearsal"), first=Mark())
    resetting.reach(Stage(room, at=0), step=0)
    return room


def press(stage: Stage, button: str) -> None:
    """A drill's name brings that drill."""
    match button:
        case "skip":
            _skip(stage)
        case "review":
            stage.guide(events.DrillReviewed())
        case "finish":
            _finish(stage)
        case _:
            _bring(stage, button)


def _skip(stage: Stage) -> None:
    before, drill = stage.state, script().drill(Guidance.of(stage.state).drill)
    if not before.running:
        raise Refusal("You can skip ahead only while a round’s clock is running.")
    stage.play(SKIP, until=lambda now: bool(drill and drill.stops_a_skip(before, stage.state)))


def _bring(stage: Stage, name: str) -> None:
    if (drill := script().drill(name)) is None:
        raise Refusal("The rehearsal has no such moment.")
    stage.guide(events.DrillBegun(name))
    resetting.switch_phones_on(stage)
    stage.guide(events.DrillCued(drill.set_up(stage)))


def _finish(stage: Stage) -> None:
    stage.guide(events.Finished())
    if stage.state.open_round:
        stage.attempt(CallTime())
    if resetting.place_in_agenda(stage):
        stage.attempt(Jump(step=len(script().agenda().steps)))
