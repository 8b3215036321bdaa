"""Brings a rehearsal back to a known place, whatever the facilitator has done to it."""

from survival.engine.lifelike import LIFELIKE
from survival.engine.rounds.commands import CallTime
from survival.rehearsal.guided.events import PhoneSwitched
from survival.rehearsal.guided.script import script
from survival.rehearsal.guided.stage import Stage
from survival.rehearsal.guided.state import Guidance
from survival.rooms.seats.commands import AddBots, RemoveMany, SitOut
from survival.rooms.tables.commands import Split
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.commands import Jump, UseAgenda
from survival.workshops.agenda.state import Following, Place


def switch_phones_on(stage: Stage) -> None:
    for number in sorted(Guidance.of(stage.state).switched_off):
        if (seat := stage.state.seats[number]).bot and not seat.hosted:
            stage.guide(PhoneSwitched(number, on=True))


def hosted_bots(stage: Stage) -> list[int]:
    """The lifelike ones who would be dealt in."""
    seats = stage.state.seats
    return [n for n in stage.state.ready_seats() if seats[n].bot == LIFELIKE and seats[n].hosted]


def extras(stage: Stage) -> list[int]:
    """Bots that the facilitator has added, and that would win a round or crowd it."""
    cast, seats = hosted_bots(stage)[: 2 * script().bots], stage.state.seats
    return [
        n for n in stage.state.ready_seats() if seats[n].bot and seats[n].hosted and n not in cast
    ]


def gather(stage: Stage) -> None:
    """Between rounds, with the whole cast at one table."""
    if stage.state.open_round:
        stage.attempt(CallTime())
    if stage.state.tables > 1:
        stage.do(Split(1))
    if unwanted := extras(stage):
        stage.do(RemoveMany(tuple(unwanted)))
    # Nobody would play a seat that was moved to the spare phone, and the bots would wait for it.
    for number in Guidance.of(stage.state).switched_off.intersection(stage.state.ready_seats()):
        if not stage.state.seats[number].bot:
            stage.do(SitOut(number))
    if (missing := script().bots - len(hosted_bots(stage))) > 0:
        stage.do(AddBots(missing, LIFELIKE))


def recast(stage: Stage) -> None:
    """Bots remember their rounds, so a first try needs some who have played none."""
    gather(stage)
    if seasoned := [seat for seat in hosted_bots(stage) if has_played(stage, seat)]:
        stage.do(RemoveMany(tuple(seasoned)))


def has_played(stage: Stage, seat: int) -> bool:
    return any(round.ended and seat in round.seating for round in stage.state.rounds)


def place_in_agenda(stage: Stage) -> Place | None:
    """None unless the room follows the script's agenda, in whichever language."""
    place = Following.of(stage.state).place
    followed = place and stage.snapshot.directory.wording(place.agenda, Agenda)
    own = script().agenda()
    if not followed or _outline(followed) != _outline(own):
        return None
    return place


def reach(stage: Stage, step: int) -> None:
    """Show a step as if for the first time. The agenda starts afresh if it would only recall it."""
    gather(stage)
    if (place := place_in_agenda(stage)) is None or step in place.made:
        stage.do(UseAgenda(script().agenda()))
    stage.do(Jump(step=step, confirmed=True))


def _outline(agenda: Agenda) -> object:
    rounds = [(round.game, round.setup, round.seconds) for round in agenda.rounds.values()]
    return [step.kind for step in agenda.steps], rounds
