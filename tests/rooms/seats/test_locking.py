"""A room closes its door by itself when the workshop is over."""

from bank import commands as bank
from survival.engine.clock import wall_time
from survival.engine.rounds import commands
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.seats.commands import AddBots, Join, Lock
from survival.rooms.seats.events import Locked
from survival.rooms.store import ledger
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.slides.commands import WriteSlide
from tests.group import Group
from tests.play import FACILITATOR, Play

HOUR = 3600
LOCKED = "This room is locked. Ask the facilitator to let you in."
STRANGER = Join("Stranger", "another device")


def test_a_room_locks_at_its_farewell_and_can_be_opened_again():
    room = Play(4)
    room.lead(WriteSlide(purpose="farewell"))
    assert room.refusal("server", STRANGER) == LOCKED
    room.lead(Lock(False))
    assert room.join() == 5


def test_a_room_that_was_played_in_locks_after_twelve_idle_hours_and_again_once_reopened():
    room = Play(4).start("bank", 60)
    room.wait(60)
    assert room.wait(12 * HOUR - 1) == []
    assert room.wait(1) == [Locked()]
    assert room.refusal("server", STRANGER) == LOCKED
    room.wait(900 * HOUR)
    room.lead(Lock(False))
    assert (room.wait(11 * HOUR), room.wait(HOUR)) == ([], [Locked()])


def test_a_room_that_was_prepared_days_ahead_and_tried_with_bots_stays_open():
    room = Play(0)
    room.lead(AddBots(4))
    room.start("bank", 60).wait(60)
    room.join()
    assert room.wait(200 * HOUR) == []
    assert room.join() == 6


def test_months_later_the_lock_is_dated_when_it_fell_due_and_seats_still_work(
    fran, fran_client, monkeypatch
):
    group = Group(fran)
    group.ask("scale", "How sure?", answers=[1, 2, 3])
    last, later = group.state.at, wall_time() + 3000 * HOUR * 1000
    monkeypatch.setattr(ledger, "wall_time", lambda: later)
    response = fran_client.post(f"/join/{group.room.code}/", {"name": "Stranger"})
    assert (LOCKED in response.text, group.room.seats.count()) == (True, 4)
    group.room.refresh_from_db()
    assert group.state.at == group.room.active_at == last + 12 * HOUR * 1000
    assert group.refusal(4, GiveAnswer(1, value=3)) == "That question is closed."
    assert group.phone(1).get(f"/join/{group.room.code}/").templates[0].name == "rooms/phone.html"
    archive = export(group.room, "jsonl")
    assert export(import_archive(archive, fran), "jsonl") == archive


def test_a_room_is_anonymised_only_once_its_round_has_ended_unless_it_was_imported(fran):
    group = Group(fran)
    group.lead(commands.StartRound("bank"), bank.ShowCounts(True))
    assert "End it first" in group.refusal(FACILITATOR, Anonymise())
    imported = import_archive(export(group.room, "jsonl"), fran)
    group.lead(commands.CallTime(), Anonymise())
    group.ledger = ledger.Ledger(imported.pk)
    group.lead(Anonymise())
    assert group.snapshot.directory.name(1) == "Player 1"
