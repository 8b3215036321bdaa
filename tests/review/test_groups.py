"""The picture of groups has the same figures wherever it goes, and names only where it may."""

from django.test import Client

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from tests.group import Group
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
