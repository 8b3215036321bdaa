"""The picture of groups has the same figures wherever it goes, and names only where it may."""

import pytest
from django.test import Client
from django.urls import reverse

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from survival.people.guests.commands import SetGroup, SetGroups, UseList
from survival.people.lists.listed import Listed
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.tables.commands import Split
from tests.group import Group, save_report
from tests.review.workshop import page_data

NAMES = ["Zqsales", "Zqlegal"]


def test_the_picture_outlasts_sharing_an_archive_a_new_list_and_anonymising(fran, fran_client):
    def listing(group_of):
        firm.lead(UseList([Listed(f"Person {n}", group=group_of(n)) for n in range(6)]))

    def names(response):
        (chapter,) = page_data(response)["chapters"]
        picture = chapter["debrief"]["pictures"]["network"]
        assert [[cell["trades"] for cell in row] for row in picture["cells"]] == [[1, 1], [1, 0]]
        return [row["group"]["name"] for row in picture["rows"]]

    def report(room):
        return fran_client.get(f"/rooms/{room.code}/review/")

    def shared(with_names):
        firm.lead(CreateLink("share", show_names=with_names))
        return Client().get(f"/shared/{firm.room.links.get(kind='share').token}/")

    firm = Group(fran, 0)
    listing(lambda n: NAMES[n // 3])
    for number in range(1, 7):
        firm.join(listed=number)
    firm.lead(StartRound("bank", confirmed=True))
    for giver, taker in ((1, 2), (3, 4)):
        chip = Pieces.of(firm.state.round.tables[1].state.players[giver].hand.each()[0])
        firm.do(giver, Propose({giver: chip}, {taker: chip}))
    firm.lead(CallTime())
    listing(lambda n: NAMES[n % 2])

    imported = import_archive(export(firm.room, "jsonl"), fran)
    assert [names(page) for page in (report(firm.room), report(imported), shared(True))] == [
        NAMES
    ] * 3
    nameless = shared(False)
    assert (names(nameless), "Zq" in nameless.text) == (["", ""], False)
    assert "bank.network" in page_data(nameless)["document"]["choices"]["sections"]
    firm.lead(Anonymise())
    assert names(report(firm.room)) == ["Group 1", "Group 2"]


@pytest.fixture
def firm(fran):
    firm = Group(fran, 8)
    firm.lead(SetGroups(NAMES), *(SetGroup(seat, 1 + seat % 2) for seat in range(1, 9)))
    return firm


def test_a_groups_new_name_reaches_the_shared_link_only_with_the_next_save(firm, fran_client):
    def shared():
        page = Client().get(f"/shared/{firm.room.links.get(kind='share').token}/").text
        return [name for name in (*NAMES, "Zqslackers") if name in page]

    def is_behind():
        return page_data(fran_client.get(f"/rooms/{firm.room.code}/sponsor/"))["behind"]

    firm.lead(Split(by="group"), StartRound("bank", confirmed=True), CallTime())
    firm.lead(CreateLink("share", show_names=True))
    save_report(fran_client, firm.room)
    firm.lead(SetGroups(NAMES, ask=True))
    assert (shared(), is_behind()) == (NAMES, False)
    firm.lead(SetGroups(["Zqslackers", "Zqlegal"]))
    assert (shared(), is_behind()) == (["Zqlegal"], True)
    save_report(fran_client, firm.room)
    assert shared() == ["Zqlegal", "Zqslackers"]


def test_mixed_silos_are_not_called_after_the_groups_that_sit_there_later(firm, fran_client):
    firm.lead(Split(2, "mixed"), StartRound("bank", silos=True, confirmed=True), CallTime())
    firm.lead(Split(by="group"))
    (chapter,) = page_data(fran_client.get(f"/rooms/{firm.room.code}/review/"))["chapters"]
    rows = chapter["debrief"]["pictures"]["network"]["rows"]
    assert [row["table"] for row in rows] == [{"number": n, "name": ""} for n in (1, 2)]


def test_nor_are_mixed_tables_in_the_replay(firm, fran_client):
    firm.lead(Split(2, "mixed"), StartRound("bank", confirmed=True), CallTime(), Split(by="group"))
    page = fran_client.get(reverse("replay", args=[firm.room.code, 1]))
    assert (page.status_code, "Zq" in page.text) == (200, False)
