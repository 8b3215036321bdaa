"""A facilitator's own agendas, and giving one to a room."""

import json

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from survival.engine import screens
from survival.engine.game import GAMES
from survival.engine.log import Role, plain
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.models import Room
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda import library, shipped, store
from survival.workshops.agenda.commands import DropAgenda
from survival.workshops.agenda.steps.slide import SlideStep
from tests.review.workshop import page_data

ROUND = {"step": "round", "minutes": 5, "game": "bank"}
REAL_CHIPS = {**ROUND, "setup": {"real_chips": True, "players": 20}}


def save(client, key, agenda):
    return client.post(f"/agendas/{key}/save/", {"agenda": agenda}, "application/json").json()


def change(client, key, **fields):
    changes = {name: {"was": was, "now": now} for name, (was, now) in fields.items()}
    return client.post(f"/agendas/{key}/save/", {"changes": changes}, "application/json").json()


def test_a_stored_agenda_with_a_round_that_cannot_start_still_opens(fran, fran_client, group):
    stored = json.dumps({"title": "Old", "steps": [{**REAL_CHIPS, "silos": True}]})
    key = fran.agendas.create(data=stored).pk
    group.follow(SlideStep(minutes=1, title="Hello"))
    wording = group.room.wordings.get()
    wording.data = stored
    wording.save()

    for room in (group.room, import_archive(export(group.room, "jsonl"), fran)):
        seen = screens.room_view(Ledger(room.pk).catch_up().snapshot, Role.FACILITATOR)
        assert (seen.agenda.title, seen.agenda.next.starts_round) == ("Old", True)
    assert fran_client.get(f"/agendas/{key}/").status_code == 200
    page = fran_client.post("/agendas/use/", {"agenda": key}, follow=True)
    assert ("cannot be played in silos" in page.text, Room.objects.count()) == (True, 2)


def test_an_agenda_is_copied_edited_and_passed_to_a_colleague(fran, fran_client):
    copy = {**plain(shipped.AGENDAS["20-minutes"]()), "title": "=Mine <b>"}
    key, stored = save(fran_client, "20-minutes", copy).values()
    copy["steps"].insert(0, copy["steps"].pop())
    assert "error" not in change(fran_client, key, steps=(stored["steps"], copy["steps"]))
    colleague = Client()
    colleague.force_login(cole := User.objects.create_user("cole"))
    file = SimpleUploadedFile("a.json", fran_client.get(f"/agendas/{key}/export.json").content)
    page = colleague.post("/agendas/import/", {"agenda": file}, follow=True)
    assert "=Mine &lt;b&gt;" in page.text
    assert [plain(listed.agenda) for listed in library.own(cole)] == [copy]
    assert "deleted" in change(colleague, key, title=(copy["title"], "Theirs"))["error"]
    assert library.own(fran)[0].agenda.title == "=Mine <b>"


def test_a_stale_window_overwrites_nothing_and_a_repeated_save_is_no_conflict(fran, fran_client):
    agenda = {"title": "Plan", "steps": [ROUND]}
    key = save(fran_client, "remote", agenda)["key"]
    replies = [change(fran_client, key, title=("Plan", title)) for title in (" A ", " A ", "B")]
    assert ["error" in reply for reply in replies] == [False, False, True]
    assert replies[2]["stored"]["title"] == library.find(fran, key).agenda.title == "A"
    stored = change(fran_client, key, about=("", "Sales"))["stored"]
    assert (stored["title"], stored["about"]) == ("A", "Sales")
    assert "error" in change(fran_client, key, about=("Sales", "All"), title=("Plan", "B"))
    assert "error" in change(fran_client, key, colour=(None, "red"))
    assert library.find(fran, key).agenda.about == "Sales"


def test_a_room_keeps_its_own_copy_and_no_round_starts_as_it_opens(fran_client):
    key = save(fran_client, "remote", {"title": "Plan", "steps": [ROUND]})["key"]
    fran_client.post("/agendas/use/", {"agenda": key, "title": "Monday"})
    fran_client.post(f"/agendas/{key}/delete/")
    room = next(room for room in Room.objects.all() if room.title == "Monday")
    assert store.current_agenda(room.pk).title == "Plan"
    assert room.events.latest("seq").type == "agenda.set"
    page = fran_client.post("/agendas/use/", {"agenda": key}, follow=True)
    assert ("has been deleted" in page.text, Room.objects.count()) == (True, 1)


def test_nobody_gives_an_agenda_to_a_room_that_they_do_not_lead(room):
    stranger = Client()
    stranger.force_login(User.objects.create_user("olive"))
    response = stranger.post("/agendas/use/", {"agenda": "remote", "room": room.code})
    assert (response.status_code, store.current_agenda(room.pk)) == (404, None)


def test_the_home_page_explains_the_games_until_there_is_a_room(fran_client):
    first = fran_client.get("/rooms/").text
    assert all(f"{game}/poster.svg" in first for game in GAMES)
    fran_client.post("/agendas/use/", {"agenda": shipped.USUAL})
    assert "poster.svg" not in fran_client.get("/rooms/").text


def test_a_remote_agenda_puts_the_slides_on_phones_unless_they_chose_otherwise(group):
    def has_slides(query=""):
        return page_data(group.phone(1).get(f"/join/{group.room.code}/{query}"))["slides"]

    group.follow(shipped.AGENDAS["remote"]())
    assert (has_slides(), has_slides("?slides=0")) == (True, False)
    group.lead(DropAgenda())
    assert (has_slides(), has_slides("?slides=1")) == (False, True)
    newcomer, link = Client(), f"/join/{group.room.code}/?slides=1"
    assert page_data(newcomer.post(link, {"name": "Zoë"}, follow=True))["slides"]
