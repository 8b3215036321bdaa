"""A rehearsal is offered first, counts for nothing, and is cleared away."""

from django.contrib.auth.models import User
from django.test import Client

from survival.engine.rounds.commands import CallTime, StartRound
from survival.rehearsal.guided import clearing
from survival.rehearsal.guided.commands import Mark
from survival.review.archive.importing import import_archive
from survival.rooms.live import opening
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.seats.commands import Join
from tests import group as groups
from tests.rehearsal.guided.pilot import Pilot

FIRST_OFFER = "Learn to lead it in ten minutes"


def exported_and_imported(client, room):
    return import_archive(client.get(f"/rooms/{room.code}/export.jsonl").getvalue(), room.owner)


def test_it_is_offered_first_only_to_someone_with_no_room(fran, fran_client):
    page = fran_client.get("/rooms/").text
    assert page.index(FIRST_OFFER) < page.index("Start a workshop")
    opening.open_room(fran, "Rehearsal")
    page = fran_client.get("/rooms/").text
    assert (FIRST_OFFER in page, "Rehearse with bots" in page) == (False, True)
    assert ("Clear away" in page, ">rehearsal<" in page) == (False, False)


def test_a_rehearsal_of_real_people_and_its_import_stay_out_of_comparisons(
    fran, fran_client, monkeypatch
):
    earlier = groups.Group(fran)
    earlier.play(survivors=2)
    with monkeypatch.context() as patch:
        patch.setattr(groups, "open_room", lambda *given: opening.open_room(*given, first=Mark()))
        rehearsed = groups.Group(fran)
    rehearsed.play(survivors=1)
    imported = exported_and_imported(fran_client, rehearsed.room)
    today = groups.Group(fran)
    today.play(survivors=3)
    assert (today.scores(), rehearsed.scores()) == ((75, 50), ())
    assert fran_client.get("/rooms/").text.count(">rehearsal<") == 2
    rooms = [earlier.room, rehearsed.room, imported, today.room]
    query = {"room": [room.code for room in rooms]}
    for page in (fran_client.get("/rooms/compare/"), fran_client.get("/rooms/compare.csv", query)):
        assert [room.code in page.text for room in rooms] == [True, False, False, True]


def test_clearing_deletes_only_ones_own_rehearsals_that_no_person_has_played_in(fran, fran_client):
    real = opening.open_room(fran, "Rehearsal")
    only_bots, joined, with_chips = (Pilot(fran_client) for _ in range(3))
    exported_and_imported(fran_client, only_bots.room)
    hub.perform(joined.room, Join("Ana", "a device"))
    assert "1 person has joined" in joined.guide["warning"]
    with_chips.lead(StartRound("bank", None, {"real_chips": True, "players": 8}), CallTime())
    colleague = Client()
    colleague.force_login(User.objects.create_user("cole"))
    shared = Pilot(colleague).room
    shared.cohosts.add(fran)

    page = fran_client.post("/rehearsal/clear/", follow=True).text
    assert ("2 rehearsals were deleted" in page, "2 rehearsals were kept" in page) == (True, True)
    assert set(Room.objects.all()) == {real, joined.room, with_chips.room, shared}


def test_someone_who_joins_during_the_clearing_keeps_the_room(fran, fran_client, monkeypatch):
    room, fold = Pilot(fran_client).room, clearing.fold

    def fold_and_join(entries):
        state = fold(entries)
        hub.perform(room, Join("Ana", "a device"))
        return state

    monkeypatch.setattr(clearing, "fold", fold_and_join)
    assert clearing.clear(fran) == (0, 1)
