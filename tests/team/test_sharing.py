"""Handing over one room, and sharing agendas and rulebooks."""

import pytest

from survival.engine.log import Request, plain
from survival.engine.wording import Refusal
from survival.rooms.links import handing_over
from survival.rooms.models import Room
from survival.rooms.seats.commands import Lock
from survival.rooms.store.ledger import Ledger
from survival.team.deactivating import deactivate
from survival.workshops.agenda import library, shipped, store
from tests.bank.rulebooks.examples import SET, file_of

RULES = "/games/bank/rules"


@pytest.mark.parametrize(("stay", "links", "status"), [({"stay": "on"}, 1, 200), ({}, 0, 404)])
def test_a_room_keeps_its_links_if_its_owner_stays_on(fran_client, cole, room, stay, links, status):
    path = f"/rooms/{room.code}/"
    page = fran_client.post(f"{path}hand-over/", {"heir": cole.pk, **stay}, follow=True)
    assert "now belongs to cole" in page.text
    assert (Room.objects.get().owner, room.links.count()) == (cole, links)
    assert fran_client.get(path).status_code == status
    assert fran_client.post(f"{path}delete/").status_code in (403, 404)


def test_a_room_goes_only_from_its_owner_to_someone_active(fran, fran_client, cole, olive, room):
    deactivate(olive)
    for heir in (olive.pk, fran.pk, "x"):
        page = fran_client.post(f"/rooms/{room.code}/hand-over/", {"heir": heir}, follow=True)
        assert "Choose a colleague whose" in page.text
    handing_over.hand_over(room, fran, cole, stay=True)
    with pytest.raises(Refusal, match="Only the room’s owner"):
        handing_over.hand_over(room, fran, cole, stay=False)


def test_the_new_owner_is_pointed_to_the_room_until_it_is_led(fran, cole, cole_client, room):
    handing_over.hand_over(room, fran, cole, stay=False)
    assert "“Away day” was handed to you" in cole_client.get("/rooms/").text
    Ledger(room.pk).commit([Request("facilitator", Lock(), "a")])
    assert "was handed to you" not in cole_client.get("/rooms/").text


def test_a_shared_agenda_is_used_and_copied_but_not_changed(fran, fran_client, cole, cole_client):
    agenda = shipped.AGENDAS["20-minutes"]()
    path = f"/agendas/{(key := library.add(fran, agenda))}/"
    assert cole_client.get(path).status_code == 404
    fran_client.post(f"{path}share/")
    assert "Shared by fran" in cole_client.get("/agendas/").text
    assert f'<option value="{key}"' in cole_client.get("/rooms/").text
    cole_client.post("/agendas/use/", {"agenda": key})

    retitled = {"changes": {"title": {"was": agenda.title, "now": "His"}}}
    assert "error" in cole_client.post(f"{path}save/", retitled, "application/json").json()
    for action in ("delete", "share"):
        assert cole_client.post(f"{path}{action}/", {"stop": ""}).status_code == 404
    cole_client.post(f"{path}save/", {"agenda": plain(agenda)}, "application/json")
    assert [(each.agenda, each.shared) for each in library.own(cole)] == [(agenda, False)]
    assert [(each.agenda, each.shared) for each in library.own(fran)] == [(agenda, True)]

    fran_client.post(f"{path}share/", {"stop": ""})
    assert (cole_client.get(path).status_code, library.of_team(cole)) == (404, [])
    fran_client.post(f"{path}delete/")
    assert store.current_agenda(cole.rooms.get().pk).title == agenda.title


def test_a_shared_rulebook_is_offered_to_colleagues_who_cannot_change_it(fran_client, cole_client):
    def offered():
        of_team = cole_client.get(f"{RULES}/saved.json").json()["of_team"]
        return [(each["title"], each["sharer"]) for each in of_team]

    file = file_of(SET, title="Hers")
    id = fran_client.post(f"{RULES}/add/", file, "application/json").json()["id"]
    assert offered() == []
    own_view = fran_client.post(f"{RULES}/{id}/share/").json()
    assert (own_view["shared"], own_view["of_team"], offered()) == ([id], [], [("Hers", "fran")])
    for action in ("change", "delete", "unshare"):
        assert cole_client.post(f"{RULES}/{id}/{action}/").status_code == 404
    fran_client.post(f"{RULES}/{id}/unshare/")
    assert offered() == []
