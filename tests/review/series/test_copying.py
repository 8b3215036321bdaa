import pytest

from survival.people.erasing.commands import EraseListed
from survival.people.guests import rows
from survival.people.guests.commands import SetGroups, UseList
from survival.people.lists.listed import Listed
from survival.people.privacy.commands import SetNotice
from survival.people.privacy.notices import Notice, rooms_notice
from survival.rehearsal.guided.commands import Mark
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.review.series import filing
from survival.review.sponsor import store
from survival.review.sponsor.choices import ReportChoices
from survival.review.sponsor.commands import SetLogo
from survival.review.sponsor.logos import reencoded
from survival.rooms.live.opening import open_room
from survival.rooms.models import Room
from survival.rooms.seats.state import Arrangement, Awaited, Groups
from survival.rooms.store.ledger import Ledger
from survival.rooms.tables.commands import RenameTable, Split
from survival.workshops.agenda.store import current_agenda
from survival.workshops.chat.moderating import AllowChat
from survival.workshops.chat.state import Talk
from tests.group import picture
from tests.review.groups import filed

PEOPLE = [
    Listed("Ana", "1", "ana@example.org", "Sales", "Red"),
    Listed("Uma", "2", "", "Legal", "Blue"),
    Listed("Vic", "3", "", "Sales", "Blue"),
    Listed("Wen", "4", "", "Legal", "Red"),
]


def like(client, room, **form):
    page = client.post("/rooms/new/", {"like": room.code, **form}, follow=True)
    new = Room.objects.get(code=page.request["PATH_INFO"].split("/")[2])
    return new, Ledger(new.pk).catch_up().snapshot


@pytest.mark.parametrize("how", ["own", "imported", "shared"])
def test_all_that_was_prepared_is_copied_and_nothing_that_happened(
    whole, gus, gus_client, fran_client, how
):
    whole.lead(UseList(PEOPLE), SetNotice("We film.", True), AllowChat())
    whole.do("server", EraseListed(4))
    whole.do("server", SetLogo(reencoded(picture()), "facilitator"))
    model = filed(whole.room, "Term", "9a")
    model.cohosts.add(gus)
    if how == "imported":
        model = import_archive(export(model, "jsonl"), gus)
    room, now = like(fran_client if how == "own" else gus_client, model)

    assert current_agenda(room.pk).steps[0].notes == "Zqnotes"
    assert rooms_notice(room.pk) == Notice("We film.", True)
    assert filing.stored(room.pk) == filing.Filed("Term", "9a")
    assert store.report(room.pk)[0] == ReportChoices(client="Zqclient", accent="#102030")
    logos = store.logos(room.pk)
    assert logos.client
    assert logos.facilitator
    assert Talk.of(now.state).allowed
    assert room.setup["game"] == "bank"
    plans, listed = Awaited.of(now.state).people, now.directory
    assert [
        (p.name, p.id, listed.groups[plans[n].group], listed.tables[plans[n].table])
        for n, p in rows.guests(room.pk).items()
    ] == [(p.name, p.id, p.group, p.table) for p in PEOPLE[:3]]

    assert (now.state.seats, now.state.rounds, room.closed) == ({}, (), False)
    assert [link.kind for link in listed.links] == ["projector"]
    assert not listed.cohosts
    assert (room.owner == gus) == (how != "own")
    assert {guest.code for guest in room.guests.all()} == {""}
    assert b"Zqanswer" not in export(room, "jsonl")


@pytest.mark.parametrize("by", ["random", "mixed", "group"])
def test_tables_keep_their_number_names_and_way_of_seating(group, fran_client, by):
    group.lead(SetGroups(["Sales", "Legal"], ask=True), Split(2, by), RenameTable(2, "Owls"))
    _, now = like(fran_client, group.room)
    assert (now.state.tables, Arrangement.of(now.state).by) == (2, by)
    assert now.directory.tables == ({1: "Sales"} if by == "group" else {}) | {2: "Owls"}
    assert Groups.of(now.state).asked


def test_the_copy_of_an_anonymised_room_has_only_what_was_left(whole, fran_client):
    whole.lead(UseList(PEOPLE), Split(None, "group"))
    fran_client.post(f"/rooms/{whole.room.code}/anonymise/")
    room, now = like(fran_client, whole.room)
    assert (now.state.tables, now.state.anonymised, now.directory.groups) == (2, False, {})
    assert (rows.guests(room.pk), current_agenda(room.pk)) == ({}, None)
    assert store.report(room.pk)[0] == ReportChoices(accent="#102030")


def test_the_copy_of_a_rehearsal_is_a_real_room_and_a_double_tap_opens_one(fran, fran_client):
    rehearsal = open_room(fran, first=Mark())
    first, second, later = (like(fran_client, rehearsal, once=once)[0] for once in "aab")
    assert first == second != later
    assert Room.objects.real().count() == 2
