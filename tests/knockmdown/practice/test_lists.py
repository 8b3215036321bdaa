"""A link with a copy of a list."""

from django.contrib.auth.models import User

from knockmdown.practice import rules
from survival.people.lists import saved
from survival.people.lists.listed import Listed
from survival.people.models import PeopleList
from survival.rooms.sealing import keys
from tests.knockmdown.practice.visiting import MIDDLE, Pupil, with_code

BEN = Listed("Ben O’Neil", "S1001", "Ben.ONeil@school.example", "7B")
ZOE = Listed("Zoë Quill", "S1002", "zoe@school.example", "7B")


def standing(own):
    return {name: (bool(row["listed"]), row["tries"]) for name, row in own.rows().items()}


def test_pupils_type_their_name_or_walk_in_and_are_sent_nothing_of_the_list(link, teacher):
    practice = link([BEN, ZOE])
    PeopleList.objects.all().delete()
    ben = Pupil(practice, "o'neil, ben")
    ben.tries(MIDDLE)
    sent = str(ben.joined) + str(ben.sees()) + ben.client.get(ben.path).text
    assert [each for each in ("Quill", "S100", "school.example", "O’Neil") if each in sent] == []
    assert Pupil(practice, "Ben O'Neil").joined["taken"]
    Pupil(practice, "Wally")
    expected = {"Ben O’Neil": (True, 1), "Wally": (False, 0), "Zoë Quill": (True, 0)}
    assert standing(teacher(practice)) == expected


def test_a_name_that_two_on_the_list_bear_is_given_to_neither(link, teacher):
    long = "Maria de los Ángeles Fernández de Córdoba y Santamaría"
    practice = link([Listed("Sam Lee", "1"), Listed("Sam Lee", "2"), Listed(long)])
    Pupil(practice, "Sam Lee")
    Pupil(practice, long)
    rows = teacher(practice).sees()["pupils"]
    started = [(bool(row["listed"]), row["started"]) for row in rows]
    assert started == [(True, True), (True, False), (True, False), (False, True)]


def test_a_corrected_list_doubles_nobody_and_loses_no_work(link, teacher, saved_list):
    practice = link([BEN, ZOE, Listed("Left Early"), Listed("Never Came")])
    own = teacher(practice)
    card = own.code_of("Zoë Quill")
    for name in ("Ben O’Neil", "Left Early", "New Girl"):
        Pupil(practice, name).tries(MIDDLE)
    corrected = [Listed("New Girl"), Listed("Zoë Quail", "S1002"), Listed("Benjamin", "S1001")]
    for _ in range(2):
        own.calls("list/", list=saved_list(corrected))
        assert standing(own) == {
            "Benjamin": (True, 1),
            "Left Early": (False, 1),
            "New Girl": (True, 1),
            "Zoë Quail": (True, 0),
        }
    assert with_code(practice, card).sees()["name"] == "Zoë Quail"


def test_the_longest_list_fits_with_walk_ins_and_one_that_does_not_changes_nothing(
    link, teacher, saved_list, monkeypatch
):
    practice = link([Listed(f"Pupil {n}", str(n)) for n in range(2000)])
    assert "error" not in Pupil(practice, "Wally").joined
    monkeypatch.setattr(rules, "MOST_PUPILS", 2)
    assert "more than 2" in teacher(practice).calls("list/", list=saved_list([BEN, ZOE]))["error"]
    assert practice.pupils.count() == 2001


def test_another_teachers_list_cannot_be_used(link, teacher):
    theirs = PeopleList.objects.create(owner=User.objects.create_user("olive"))
    assert "has been deleted" in teacher(link()).calls("list/", list=theirs.pk)["error"]


def test_erasing_a_pupil_overwrites_the_key_and_leaves_the_rest(link, teacher):
    practice = link([BEN, ZOE], notice="Be kind.")
    own, key = teacher(practice), keys.by_id(practice.key_id).label
    ben, zoe = Pupil(practice, BEN.name), Pupil(practice, ZOE.name)
    ben.tries(MIDDLE), zoe.tries(MIDDLE)
    codes, hers = [own.code_of(BEN.name), own.code_of(ZOE.name)], own.rows()[ZOE.name]
    assert own.calls(f"remove/{ben.joined['chosen']}/")["pupils"] == [hers]
    assert keys.by_id(practice.key_id).label != key
    keys._labelled.cache_clear()
    assert ["error" in with_code(practice, code).joined for code in codes] == [True, False]
    assert Pupil(practice, ZOE.name).joined["taken"]


def test_a_lists_page_passes_a_correction_on_to_a_link(link, teacher, fran_client):
    own, class_list = teacher(link([BEN, ZOE], title="Week 3")), PeopleList.objects.get()
    path, form = f"/lists/{class_list.pk}/", "application/x-www-form-urlencoded"
    assert "“Week 3” uses this list" in fran_client.get(path).text
    saved.correct(class_list, [Listed("Benjamin", "S1001")], class_list.version)
    assert "Update this link" in fran_client.get(path).text
    after = fran_client.post(f"{own.path}list/", f"list={class_list.pk}", form, follow=True)
    assert ("“Week 3” uses this list" in after.text, [*own.rows()]) == (True, ["Benjamin"])
    fran_client.post(f"{path}delete/")
    assert [*own.rows()] == ["Benjamin"]


def test_erasing_from_a_list_names_the_rooms_and_links_that_still_have_them(
    link, teacher, fran_client, client, room
):
    own, class_list = teacher(link([BEN, ZOE], title="Week 3")), PeopleList.objects.get()
    link([ZOE, Listed(BEN.name, "a namesake")], title="Other class")
    fran_client.post("/lists/use/", {"room": room.code, "list": class_list.pk})
    erasing = {"member": class_list.members.get(position=0).pk}
    page = fran_client.post(f"/lists/{class_list.pk}/erase/", erasing, follow=True)
    ben, (address, _) = own.rows()[BEN.name]["id"], page.redirect_chain[-1]
    assert page.text.count("still has that person") == 2
    assert f"{own.path}?pupil={ben}" in page.text
    assert f"/rooms/{room.code}/erase/?listed=1" in page.text
    own.calls(f"remove/{ben}/")
    assert fran_client.get(address).text.count("still has that person") == 1

    olive = User.objects.create_user("olive")
    client.force_login(olive)
    theirs = PeopleList.objects.create(owner=olive)
    assert "still has" not in client.get(f"/lists/{theirs.pk}/?{address.partition('?')[2]}").text
