"""The review pages on which one person is found and erased."""

import pytest

from survival.people.models import Member, PeopleList
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from tests.people.erasing.listed_room import ListedRoom


@pytest.fixture
def imported(fran):
    return import_archive(export(ListedRoom(fran).room, "jsonl"), fran)


def test_someone_is_found_by_name_id_or_address(imported, fran_client):
    def found(typed):
        page = fran_client.get(f"/rooms/{imported.code}/erase/", {"q": typed})
        return [row["person"].name for row in page.context["rows"]]

    assert found("costa CHLOE") == ["Chloé Costa"]
    assert found("007") == ["Ana Abara"]
    assert found("zq.absent@") == ["Zqabsent Evans"]
    assert (len(found("")), found("nobody")) == (6, [])


def test_the_page_names_ones_own_saved_lists_that_have_them(imported, fran, gus, fran_client):
    for owner, title, name, id in (
        (fran, "By ID", "A. Abara-Smith", "007"),
        (fran, "By name", "ana abara", ""),
        (fran, "A namesake", "Ana Abara", "008"),
        (gus, "Not hers", "Ana Abara", "007"),
    ):
        saved = PeopleList.objects.create(owner=owner, title=title)
        Member.objects.create(people_list=saved, position=1, name=name, external_id=id)
    page = fran_client.get(f"/rooms/{imported.code}/erase/?seat=1")
    assert [each.title for each in page.context["lists"]] == ["By name", "By ID"]


def test_the_rooms_in_which_someone_never_came_are_found_until_they_are_erased(
    imported, fran_client
):
    def erase(**whom):
        page = fran_client.post(f"/rooms/{imported.code}/erase/person/", whom, follow=True)
        return [str(message) for message in page.context["messages"]]

    assert imported.code in fran_client.get("/rooms/?q=zqabsent").text
    assert erase(listed=5) == erase(seat=1) == ["That person has been erased from this room."]
    assert imported.code not in fran_client.get("/rooms/?q=zqabsent").text
    assert erase(listed=5) == ["That person is no longer on this room’s list."]
    assert (erase(seat="x"), erase(seat=99)) == (
        ["Choose whom to erase."],
        ["There is no seat 99."],
    )
    log = fran_client.get(f"/rooms/{imported.code}/log/?topic=people").context["lines"]
    assert [line.text for line in log[-2:]] == [
        "Someone on the list who had not come was erased.",
        "The person in seat 1 was erased.",
    ]
