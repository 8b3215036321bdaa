"""A facilitator's first room opens with an agenda."""

from django.contrib.auth.models import User

from survival.rehearsal.guided.commands import Mark
from survival.rooms.live.hub import hub
from survival.rooms.live.opening import open_room
from survival.rooms.models import Room
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.state import Following


def opened(client, **form):
    """The title of the new room's agenda, and the step that it is at."""
    client.post("/rooms/new/", form)
    snapshot = Ledger(Room.objects.latest("pk").pk).catch_up().snapshot
    place = Following.of(snapshot.state).place
    return place and (snapshot.directory.wording(place.agenda, Agenda).title, place.step)


def test_only_the_first_room_is_given_an_agenda_whatever_colleagues_have(fran, fran_client):
    open_room(User.objects.create_user("olive")).cohosts.add(fran)
    assert opened(fran_client) == ("A team workshop", 0)
    assert opened(fran_client, agenda="45-minutes") is None


def test_a_rehearsal_or_an_import_is_no_first_room(fran, fran_client):
    hub.perform(Room.objects.create(owner=fran), Mark())
    Room.objects.create(owner=fran, closed=True)
    assert "You can change or drop it in the room." in fran_client.get("/rooms/").text
    assert opened(fran_client) == ("A team workshop", 0)
    assert "Start with this agenda" in fran_client.get("/rooms/").text


def test_it_is_the_agenda_that_the_form_shows(fran_client):
    assert opened(fran_client, agenda="20-minutes") == ("A taste of Survival", 0)


def test_an_agenda_that_has_gone_opens_no_room(fran_client):
    page = fran_client.post("/rooms/new/", {"agenda": "gone"}, follow=True)
    assert "Choose another." in page.text
    assert not Room.objects.exists()
