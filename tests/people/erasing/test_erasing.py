"""Erasing one person takes all that is theirs, and nothing else."""

import json

import pytest
from django.test import Client

from survival.engine import screens
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.people.erasing.commands import EraseListed, EraseSeat
from survival.people.guests.commands import SetGroups, UseList
from survival.people.guests.groups import asked_on_joining
from survival.people.joining.commands import ComeBack
from survival.people.models import GroupName, Guest
from survival.review import retention
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.review.sponsor import store as sponsor
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.state import Awaited, Groups
from survival.rooms.store.ledger import Ledger
from survival.rooms.store.sweeping import erase_deleted_text
from survival.rooms.tables.commands import Split
from survival.workshops.questions.commands import Close, GiveAnswer, ShowQuestion
from survival.workshops.slides.commands import PutAway
from tests.group import save_report
from tests.people.erasing.listed_room import PEOPLE, ListedRoom

BEN = ("Benedikt", "zq-id-ben", "Zq.Ben", "Words of Ben", "Note to Ben")


@pytest.fixture
def group(fran):
    return ListedRoom(fran)


def found(marks, *texts):
    return [mark for mark in marks if any(mark in str(text) for text in texts)]


def files(room):
    sheets = [export(room, "csv", name) for name in ("events", "results", "answers", "people")]
    return [file.decode() for file in (export(room, "jsonl"), *sheets)]


def answers(group):
    rows = export(group.room, "csv", "answers").decode().splitlines()[1:]
    return sorted(row.split(",")[10] for row in rows)


def test_their_name_id_address_and_words_leave_every_worker_page_and_file(group, fran_client):
    group.play(survivors=2)
    group.ask("scale", "How was it?", named=True, answers=[1, 5, 2])
    group.ask("text", "Why?", named=True, answers=["Words of Ana", "Words of Ben"])
    group.lead(SendNote("Note to Ben", 2), SendNote("Note to Ana", 1), SendNote("Note to all"))
    group.lead(CreateLink("share", show_names=True), CreateLink("seat", 2), CreateLink("seat", 3))
    cards = group.sees(Role.FACILITATOR)["inbox"]["waiting"]["cards"]
    save_report(fran_client, group.room, ticks={card["id"]: True for card in cards})
    shared = f"/shared/{group.room.links.get(kind='share').token}/"
    other_worker, rounds = Ledger(group.room.pk), group.state.rounds
    assert found(BEN, *files(group.room)) == list(BEN)
    assert found(BEN, Client().get(shared).text) == ["Benedikt", "Words of Ben"]
    assert "Words of Ben" in repr(other_worker.catch_up().snapshot)

    group.lead(EraseSeat(2))

    pages = [fran_client.get(f"/rooms/{group.room.code}/{p}/").text for p in ("log", "sponsor")]
    memories = [group.snapshot, other_worker.catch_up().snapshot]
    assert found(BEN, *files(group.room), *pages, *memories, Client().get(shared).text) == []
    assert memories[1] == Ledger(group.room.pk).catch_up().snapshot
    kept = ("Ana Abara", "zq.ana", "Words of Ana", "Note to Ana", "Note to all", "Player 2")
    assert found(kept, *files(group.room)) == list(kept)
    assert "Words of Ana" in Client().get(shared).text
    assert sponsor.saved(group.room.pk).votes == {1: {1: 1, 3: 2}}
    assert [link.seat for link in group.room.links.filter(kind="seat")] == [3]
    assert group.phone(2).get(f"/join/{group.room.code}/page/").status_code == 404
    assert group.state.rounds == rounds


def test_in_mid_round_the_seat_keeps_its_pieces_and_then_sits_out(group):
    group.lead(commands.StartRound("bank", 600, {"deal": {"level": "easy"}}))
    before = group.state.round
    group.lead(EraseSeat(2))
    assert group.state.round == before
    group.finish(survivors=2)
    group.lead(commands.StartRound("bank", confirmed=True))
    assert group.state.round.players == {1, 3, 4, 5}


def test_an_anonymous_answer_goes_only_while_no_result_can_have_been_seen(group):
    group.ask_and_close("text", "Closed", answers=["a1", "b1", "c1"])
    group.ask("text", "Left with results", answers=["a2", "b2", "c2"])
    few = group.ask("text", "Left with too few", answers=["a3", "b3"])
    group.lead(PutAway())
    group.ask("text", "Open", answers=["a4", "b4", "c4", "d4"])
    seen = answers(group)
    assert seen == ["a1", "a2", "b1", "b2", "c1", "c2"]

    group.lead(EraseSeat(2))

    assert answers(group) == seen
    assert [each["answers"] for each in group.sees(Role.FACILITATOR)["asked"]] == [3, 3, 1, 3]
    group.lead(Close(), ShowQuestion(few))
    for seat in (3, 4):
        group.do(seat, GiveAnswer(few, text=f"late {seat}"))
    group.lead(Close())
    assert answers(group) == sorted([*seen, "a3", "late 3", "late 4", "a4", "c4", "d4"])


def test_someone_who_never_came_is_erased_and_no_longer_awaited(group):
    group.do("server", EraseListed(5))
    assert found(["Zqabsent", "zq-id-absent", "zq.absent"], *files(group.room)) == []
    assert Awaited.of(group.state).people == {}
    refusal = group.refusal("server", EraseListed(5))
    assert refusal == "That person is no longer on this room’s list."


def test_someone_who_has_come_since_the_page_was_opened_loses_their_seats_name_too(group):
    group.do("server", EraseListed(2))
    assert found(BEN, *files(group.room)) == []


def test_the_same_list_again_does_not_put_their_name_on_their_old_seat(group):
    group.lead(EraseSeat(2))
    group.do("server", UseList(PEOPLE))
    rows = [row.split(",")[:3] for row in files(group.room)[-1].splitlines()]
    assert ["2", "Player 2", ""] in rows
    assert ["", "Benedikt Bauer", "zq-id-ben"] in rows


def test_their_personal_code_no_longer_leads_to_the_seat(group):
    Guest.objects.filter(seat=2).update(code="ZQ23456789")
    group.do("server", ComeBack(2, "ZQ23456789", "a second phone"))
    group.lead(EraseSeat(2))
    assert "does not work here" in group.refusal("server", ComeBack(2, "ZQ23456789", "a third"))


def test_a_room_that_was_imported_in_mid_round_can_be_erased_from_and_exported(group, fran):
    group.ask_and_close("text", "Why?", named=True, answers=["Words of Ana", "Words of Ben"])
    group.lead(commands.StartRound("bank", 60))
    imported = import_archive(export(group.room, "jsonl"), fran)
    hub.perform(imported, EraseSeat(2))
    hub.perform(imported, EraseListed(5))
    again = import_archive(export(imported, "jsonl"), fran)
    assert found([*BEN, "Zqabsent", "Words of Ana"], *files(again)) == ["Words of Ana"]
    assert "Benedikt" in files(group.room)[0]


def test_a_seat_that_does_not_exist_is_refused(group):
    assert group.refusal("facilitator", EraseSeat(6)) == "There is no seat 6."


def test_anonymising_erases_the_list_and_the_groups_names_and_awaits_nobody(group, fran):
    group.lead(Split(by="group"), SetGroups(["Sales", "Finance"], ask=True), Anonymise())
    assert (asked_on_joining(group.room.pk), Groups.of(group.state).asked) == ({}, False)
    view = screens.room_view(group.snapshot, Role.FACILITATOR)
    marks = ["zq", "Zq", "Abara", "Sales", "Finance"]
    assert found(marks, *files(group.room), screens.encode(view, group.snapshot)) == []
    assert (Guest.objects.count(), Awaited.of(group.state).people) == (0, {})
    archive = export(group.room, "jsonl")
    assert "people" not in json.loads(archive.splitlines()[0])
    assert export(import_archive(archive, fran), "jsonl") == archive


def test_deleting_a_room_takes_its_people_with_it(group):
    retention.delete(group.room.pk)
    erase_deleted_text()
    assert (Guest._base_manager.count(), GroupName._base_manager.count()) == (0, 0)
