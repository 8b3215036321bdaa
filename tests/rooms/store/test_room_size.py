"""Every room that can be made can be imported, and a command costs what it changes."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from knockmdown import commands as dice
from survival.engine import limits
from survival.engine.clock import wall_time
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise, Retitle
from survival.rooms.links.commands import CreateLink
from survival.rooms.notes.commands import SendNote
from survival.rooms.store import ledger
from survival.workshops.questions.commands import Ask
from survival.workshops.slides.commands import WriteSlide
from tests.group import Group
from tests.play import Play

FULL = "This room’s record is full. Open a new room to go on."


@pytest.fixture
def small(monkeypatch):
    for name, kilobytes in (("TO_BEGIN", 70), ("TO_GO_ON", 85)):
        monkeypatch.setattr(limits, f"ARCHIVE_BYTES_{name}", kilobytes * 1024)
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 100 * 1024)


def test_a_room_of_long_answers_stops_asking_while_its_archive_can_be_imported(fran, small):
    group = Group(fran)
    with pytest.raises(Refusal, match=FULL):  # noqa: PT012
        for _ in range(limits.QUESTIONS):
            group.ask_and_close("text", "Why?", answers=["😀" * limits.ANSWER_LENGTH] * 4)
    archive = export(group.room, "jsonl")
    assert len(archive) > 0.9 * limits.ARCHIVE_BYTES_TO_BEGIN
    assert export(import_archive(archive, fran), "jsonl") == archive
    group.ledger = ledger.Ledger(group.room.pk)
    assert group.refusal("facilitator", Ask("text", "One more?")) == FULL
    group.lead(WriteSlide(purpose="farewell"), Anonymise())


def test_a_list_counts_towards_the_archive(fran, small):
    group = Group(fran)
    long = [Listed(f"{'𠮷' * 96} {n}", f"{n}".ljust(100, '"'), group="Sales") for n in range(120)]
    group.do("server", UseList(long))
    assert len(export(group.room, "jsonl")) > limits.ARCHIVE_BYTES_TO_BEGIN
    assert group.refusal("facilitator", Ask("text", "Why?")) == FULL
    assert group.refusal("server", UseList(long * 2)) == FULL
    group.lead(Anonymise(), Ask("text", "Why?"))


def test_a_round_that_would_outgrow_the_archive_is_ended(fran, small, monkeypatch):
    group = Group(fran, 1)
    group.lead(commands.StartRound("knockmdown", setup={"weights": "1 500", "tokens": 50}))
    group.do(1, dice.Allocate((50, 0)))
    group.lead(dice.ClosePlacing(), dice.RollToTheEnd())
    monkeypatch.setattr(ledger, "wall_time", lambda: wall_time() + 600_000)
    group.ledger.commit([], gap=10**9)
    assert group.state.round.ended.reason == "called"
    assert import_archive(export(group.room, "jsonl"), fran).seq == group.state.seq


def test_the_most_names_and_messages_that_a_room_can_have_fit_beside_a_full_log():
    emoji, around = 4, 30
    names = limits.SEAT_NUMBERS * (80 * emoji + around)
    answers_at_once = limits.SEATS * (limits.ANSWER_LENGTH * emoji + 200)
    rest = names + answers_at_once + 2 * limits.LOGO_BYTES
    assert limits.ARCHIVE_BYTES_TO_GO_ON + rest < limits.UPLOAD_BYTES


@pytest.mark.parametrize(
    "command",
    [
        SendNote("Hello"),
        Retitle("Another title"),
        CreateLink("share"),
        commands.StartRound("bank"),
        Ask("text", "And now?"),
    ],
    ids=lambda command: command.kind,
)
def test_a_command_reads_neither_the_earlier_answers_nor_the_whole_log(fran, command):
    group = Group(fran)
    group.ask_and_close("text", "Why?", answers=list("abcd"))
    request = group.request("facilitator", command)
    with CaptureQueriesContext(connection) as queries:
        assert group.ledger.commit([request]).wrote
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    assert reads
    assert [sql for sql in reads if "rooms_answer" in sql or "rooms_event" in sql] == []


def test_the_dashboard_is_sent_only_the_latest_rounds():
    room = Play(4)
    for _ in range(25):
        room.start("bank").lead(commands.CallTime())
    assert [recap["number"] for recap in room.sees(Role.FACILITATOR)["recaps"]] == [*range(6, 26)]
