"""What people may do about their own seat: mend its name, and say that they have practised."""

import json

import pytest

from survival.engine.log import Role
from survival.engine.rounds.commands import StartRound
from survival.engine.wording import Refusal
from survival.review import archive
from survival.review.archive import record
from survival.review.archive.reading import read_archive
from survival.rooms.admin.commands import Anonymise
from survival.rooms.seats.commands import AllowRenaming, Practise, Rename, RenameSelf
from survival.rooms.tables.commands import ChooseTable, Split
from tests.group import Group


@pytest.fixture
def group(fran):
    return Group(fran, 2)


def test_a_mistyped_name_is_mended_by_the_rules_for_joining(group):
    group.do(1, RenameSelf("  Anna\u200b  K "))
    assert [a["who"]["name"] for a in group.sees()["arrivals"]] == ["Anna K", "Ben"]
    group.do(1, RenameSelf("BEN"))
    assert group.sees(1)["who"]["name"] == "BEN (1)"
    assert group.refusal(1, RenameSelf(" ")) == "Please type a name."


@pytest.mark.parametrize(
    ("actor", "before", "why"),
    [
        ("facilitator", [Rename(1, "Polite")], "The facilitator chose this name"),
        ("facilitator", [AllowRenaming(False)], "only the facilitator can change a name"),
        ("facilitator", [Anonymise()], "have been erased"),
        (1, [RenameSelf(name) for name in "ABC"], "cannot change your name again"),
    ],
)
def test_a_phone_knows_when_its_name_can_no_longer_be_changed(group, actor, before, why):
    for command in before:
        assert group.sees(1)["may_rename"]
        group.do(actor, command)
    assert not group.sees(1)["may_rename"]
    assert why in group.refusal(1, RenameSelf("Rude"))
    group.lead(Rename(1, "Ana"))


def test_renaming_can_be_turned_on_again_but_not_for_a_name_that_the_facilitator_chose(group):
    group.lead(Rename(1, "Polite"), AllowRenaming(False))
    assert not group.sees(Role.PLAYER)["renaming"]
    group.lead(AllowRenaming(True))
    assert group.sees(Role.PLAYER)["renaming"]
    assert [group.sees(seat)["may_rename"] for seat in (1, 2)] == [False, True]


def test_anonymising_erases_a_name_that_someone_gave_themselves(group):
    group.do(1, RenameSelf("Zebedee"))
    assert b"Zebedee" in archive.write(record.of(group.room))
    group.lead(Anonymise())
    assert b"Zebedee" not in archive.write(record.of(group.room))


def test_each_practice_is_logged_once_and_shown_to_the_seat_and_the_facilitator(group):
    before = group.state.seq
    for game in ("bank", "bank", "knockmdown", "bank"):
        group.do(2, Practise(game))
    assert group.state.seq == before + 2
    assert [group.sees(seat)["practised"] for seat in (1, 2)] == [[], ["bank", "knockmdown"]]
    roster = group.sees(Role.FACILITATOR)["roster"]
    assert [row.get("practised") for row in roster] == [None, ["bank", "knockmdown"]]
    assert "no game called" in group.refusal(1, Practise("chess"))


@pytest.mark.parametrize("command", [RenameSelf("Anna"), Practise("bank")])
def test_an_archive_in_which_someone_else_did_it_is_refused(group, command):
    group.do(1, command)
    *lines, last = archive.write(record.of(group.room)).splitlines()
    assert read_archive(b"\n".join([*lines, last])).entries[-1].actor == 1
    for actor in (2, "facilitator"):
        edited = json.dumps({**json.loads(last), "actor": actor}).encode()
        with pytest.raises(Refusal, match="wrong actor"):
            read_archive(b"\n".join([*lines, edited]))


def test_what_a_latecomer_does_about_their_seat_during_a_round_can_be_imported(fran):
    group = Group(fran, 8)
    group.lead(Split(2), StartRound("bank", silos=True))
    late = group.join()
    for command in (RenameSelf("Late"), Practise("bank"), ChooseTable(2)):
        group.do(late, command)
    assert len(read_archive(archive.write(record.of(group.room))).entries) == group.state.seq
