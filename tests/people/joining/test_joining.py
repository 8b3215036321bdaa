import pytest
from django.test import Client

from survival.engine import limits
from survival.engine.wording import Refusal
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.models import Link
from survival.rooms.seats.commands import AddBots, Join, Lock


def join(room, name, phone=None):
    phone = phone or Client()
    phone.get(f"/join/{room.code}/")
    phone.page = phone.post(f"/join/{room.code}/", {"name": name}, follow=True)
    return phone


def names(room):
    return [seat.name for seat in room.seats.order_by("number")]


def is_seated(phone, room):
    return "role=player" in phone.get(f"/join/{room.code}/").text


def test_case_spaces_and_dashes_in_a_code_are_ignored(client, room):
    typed = f" {room.code[:2].lower()}-{room.code[2:4]} – {room.code[4:].lower()} "
    assert "Your name" in client.get("/", {"code": typed}, follow=True).text


def test_a_wrong_code_is_kept_for_correcting(client, room):
    page = client.get("/", {"code": "nope"}, follow=True)
    assert (page.status_code, 'value="NOPE"' in page.text) == (404, True)
    assert "No room has this code" in page.text


def test_a_chat_apps_preview_takes_no_seat(client, room):
    for fetch in (client.get, client.head):
        assert fetch(f"/join/{room.code}/", {"name": "Preview"}).status_code == 200
    assert names(room) == []


def test_typing_the_code_again_returns_to_the_old_seat(room):
    phone = join(room, "Ana")
    assert "role=player" in phone.get("/", {"code": room.code}, follow=True).text
    assert names(room) == ["Ana"]


def test_two_taps_on_join_take_one_seat(room):
    join(room, "Ana", join(room, "Ana"))
    with pytest.raises(Refusal, match="already have a seat"):
        hub.perform(room, Join("Ana", room.seats.get().device))
    assert names(room) == ["Ana"]


def test_three_sams_are_told_apart_and_nobody_inherits_a_seat(room):
    for name in ("Sam", "sam", "Sam "):
        phone = join(room, name)
        assert ("Is that you?" in phone.page.text) == (name != "Sam")
        phone.post(f"/join/{room.code}/", {"name": name, "somebody_else": ""})
    assert names(room) == ["Sam", "sam (2)", "Sam (3)"]
    assert len({seat.device for seat in room.seats.all()}) == 3


@pytest.mark.parametrize(
    "name", ["李小龍", "مريم", "Zoë O’Neill", "می\u200cخواهم", "👩\u200d🚀", "<b>x</b>"]
)
def test_a_name_may_be_in_any_script(room, name):
    join(room, name)
    assert names(room) == [name]


def test_invisible_and_direction_changing_characters_are_dropped(room):
    join(room, "\u202eAna\x00 \t María\u200b")
    assert names(room) == ["Ana María"]


@pytest.mark.parametrize(
    ("name", "why"), [(" \u200b\u3164", "Please type a name"), ("x" * 31, "up to 30 characters")]
)
def test_a_bad_name_is_refused_with_the_cause_and_leaves_no_trace(room, name, why):
    assert why in join(room, name).page.text
    join(room, "Ana")
    assert [(seat.number, seat.name) for seat in room.seats.all()] == [(1, "Ana")]


def test_a_locked_room_lets_in_only_those_who_have_a_seat(room):
    ana = join(room, "Ana")
    hub.perform(room, Lock())
    assert "This room is locked" in join(room, "Ben").page.text
    assert is_seated(ana, room)


def test_a_full_room_says_so(room):
    hub.perform(room, AddBots(limits.SEATS))
    assert "This room is full: it has 2,000 seats" in join(room, "Ana").page.text


def test_a_seat_moves_to_a_new_phone_once(room):
    old, new, third = join(room, "Ana"), Client(), Client()
    hub.perform(room, CreateLink("seat", seat=1))
    path = f"/seat/{Link.objects.get(kind='seat').token}/"
    assert "Ana" in new.get(path).text
    assert is_seated(old, room)
    new.post(path)
    assert (is_seated(old, room), is_seated(new, room)) == (False, True)
    assert third.post(path).status_code == 404


def test_a_name_in_another_encoding_is_refused_with_the_cause(client, room):
    body = '{"name": "Zoë"}'.encode("latin-1")
    response = client.generic("POST", f"/api/rooms/{room.code}/seats/", body, "application/json")
    assert (response.status_code, "UTF-8" in response.json()["error"]) == (400, True)
    assert not room.seats.exists()
