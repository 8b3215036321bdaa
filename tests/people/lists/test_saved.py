from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from survival.engine import limits
from survival.people.lists import retention, saved
from survival.people.lists.listed import Listed
from survival.people.lists.preview import as_text
from survival.people.models import Guest, Member, PeopleList
from survival.rooms.live.expiry import Expiry
from survival.rooms.models import Key
from tests.people.lists.files import CANVAS, MOODLE, send

FIRST = "Name,ID,Group\nAna,1,Sales\nBen,2,Sales\nCy,3,IT"
SECOND = "Name,ID,Group\nDi,4,IT\nBen Wu,2,Sales\nAna,1,Sales"


@pytest.fixture
def staff(fran, fran_client):
    return saved.own(fran, send(fran_client, "save", FIRST, title="Staff").json()["id"])


def names(people_list):
    return [person.name for person in people_list.people()]


def secret(people_list):
    return bytes(Key.objects.get(pk=people_list.key_id).secret)


def test_nothing_is_stored_by_a_preview_or_while_a_row_cannot_be_used(fran_client):
    text = "Name\nAna\nBen\nana"
    (problem,) = send(fran_client, "preview", text).json()["preview"]["problems"]
    assert (problem["row"], "row 2" in problem["problem"]) == (4, True)
    assert "cannot be used" in send(fran_client, "save", text, title="A").json()["error"]
    assert "title" in send(fran_client, "save", "Ana", title=" ").json()["error"]
    assert "nobody" in send(fran_client, "save", b"", title="A").json()["error"]
    assert "5 MB" in send(fran_client, "save", b"a" * (5 * 2**20 + 1)).json()["error"]
    assert not PeopleList.objects.exists()
    send(fran_client, "save", text, title="A", leave_out=True)
    assert names(PeopleList.objects.get()) == ["Ana", "Ben"]


def test_saving_twice_makes_one_list_which_can_be_renamed(fran_client, staff):
    send(fran_client, "save", FIRST, title="Staff")
    fran_client.post(f"/lists/{staff.pk}/rename/", {"title": "<b>Crew"})
    lists = fran_client.get("/lists.json").json()["lists"]
    assert lists == [{"id": staff.pk, "title": "<b>Crew", "people": 3}]
    assert "<b>Crew" not in fran_client.get("/lists/").text


def test_a_correction_says_who_is_new_changed_and_gone_and_doubles_nobody(fran_client, staff):
    preview = send(fran_client, "preview", SECOND, corrects=staff.pk).json()["preview"]
    assert [each["change"] for each in preview["people"]] == ["new", "changed", None]
    assert [each["name"] for each in preview["gone"]] == ["Cy"]
    before = secret(staff)
    for _ in range(2):
        answer = send(fran_client, "save", SECOND, corrects=staff.pk, version=preview["version"])
        assert answer.json() == {"id": staff.pk}
    assert (names(staff), secret(staff) != before) == (["Di", "Ben Wu", "Ana"], True)


def test_a_second_tab_cannot_bring_back_someone_who_was_erased_unseen(fran_client, staff):
    saved.erase_person(staff, staff.members.get(position=0).pk)
    answer = send(fran_client, "save", SECOND, corrects=staff.pk, version=1).json()
    assert ("meanwhile" in answer["error"], names(staff)) == (True, ["Ben", "Cy"])
    assert answer["preview"]["people"][2]["change"] == "new"


def test_nobody_can_correct_or_compare_with_the_list_of_another(client, staff):
    client.force_login(User.objects.create_user("olive"))
    for action in ("preview", "save"):
        assert send(client, action, SECOND, corrects=staff.pk, version=1).status_code == 404


def test_a_correction_by_hand_keeps_the_cells_of_a_gradebook(fran, fran_client):
    maths = saved.own(fran, send(fran_client, "save", CANVAS.encode(), title="Maths").json()["id"])
    edited = as_text(maths.people()).replace("Ben Wu", "Benjamin Wu")
    send(fran_client, "save", edited, corrects=maths.pk, version=1)
    ben = maths.people()[1]
    assert (ben.name, ben.gradebook["Student"]) == ("Benjamin Wu", "Wu, Ben")


@pytest.mark.parametrize(
    ("file", "typed", "cells"),
    [
        (CANVAS, "Ben Wu,502,ben@x.org", {"ID": "502", "SIS User ID": "", "SIS Login ID": "bwu"}),
        (MOODLE, "Ben Wu,008,bw@x.org", {"ID number": "008", "Email address": "bw@x.org"}),
    ],
    ids=["canvas", "moodle"],
)
def test_a_gradebooks_cells_follow_a_corrected_id_or_address(fran, fran_client, file, typed, cells):
    maths = saved.own(fran, send(fran_client, "save", file.encode(), title="Maths").json()["id"])
    send(fran_client, "save", f"Name,ID,Email\n{typed}", corrects=maths.pk, version=1)
    assert maths.people()[0].gradebook.items() >= cells.items()


def test_an_heir_over_the_limit_is_told_how_many_lists_they_have(fran, fran_client, monkeypatch):
    for title in "ABC":
        saved.add(fran, title, [Listed("Ana")])
    for limit, said in ((3, "Delete one first"), (2, "You have 3 lists")):
        monkeypatch.setattr(limits, "SAVED_LISTS", limit)
        assert said in send(fran_client, "save", "Ana", title="D").json()["error"]


def test_a_room_that_has_an_earlier_version_is_offered_the_correction(fran_client, staff, room):
    def is_offered():
        return "Update this room" in fran_client.get(f"/lists/{staff.pk}/").text

    fran_client.post(reverse("use_list"), {"room": room.code, "list": staff.pk})
    assert not is_offered()
    send(fran_client, "save", SECOND, corrects=staff.pk, version=1)
    assert is_offered()
    fran_client.post(reverse("use_list"), {"room": room.code, "list": staff.pk})
    assert not is_offered()
    fran_client.post(f"/lists/{staff.pk}/delete/")
    assert {guest.name for guest in Guest.objects.all()} == {"Ana", "Ben Wu", "Di"}


def test_erasing_a_person_changes_the_key_and_deleting_the_list_destroys_it(fran_client, staff):
    before, ben = secret(staff), staff.members.get(position=1).pk
    for said in ("was erased", "Nobody was erased"):
        assert (
            said in fran_client.post(f"/lists/{staff.pk}/erase/", {"member": ben}, follow=True).text
        )
    assert staff.people() == [Listed("Ana", "1", group="Sales"), Listed("Cy", "3", group="IT")]
    assert secret(staff) != before
    fran_client.post(f"/lists/{staff.pk}/delete/")
    assert (secret(staff), Member.objects.exists()) == (bytes(32), False)


def test_only_a_list_that_was_unused_for_the_whole_period_is_deleted(fran, staff, settings):
    opened, recent = (saved.add(fran, title, [Listed("Ana")]) for title in ("Opened", "Recent"))
    PeopleList.objects.update(used=timezone.now() - timedelta(days=31))
    PeopleList.objects.filter(pk=recent.pk).update(used=timezone.now() - timedelta(days=29))
    saved.own(fran, opened.pk)
    sweeper = Expiry(retention.delete_oldest)
    sweeper.work([])
    assert PeopleList.objects.count() == 3
    settings.RETENTION_DAYS = 30
    for _ in range(3):
        sweeper.work([])
    assert ({*PeopleList.objects.all()}, secret(staff)) == ({opened, recent}, bytes(32))


@pytest.mark.parametrize(
    ("asked", "back"),
    [
        ("/games/?a=1&list=9", "/games/?a=1&list="),
        ("/games/", "/games/?list="),
        ("//elsewhere.example/", ""),
        ("javascript:alert(1)", ""),
    ],
)
def test_the_way_back_stays_on_this_server(fran_client, asked, back):
    assert fran_client.get("/lists/", {"next": asked}).context["back"] == back
