"""Where typed words are kept and shown, on the real database, and how they go."""

import csv
import io
import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine.log import Role
from survival.engine.rounds.commands import CallTime, StartRound
from survival.engine.wording import Refusal
from survival.people.erasing.commands import EraseSeat
from survival.review.archive.importing import import_archive
from survival.review.exports import files
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda import files as agenda_files
from survival.workshops.agenda import shipped
from survival.workshops.chat.commands import AddPoint, Send
from survival.workshops.chat.models import Message
from survival.workshops.chat.moderating import AllowChat, Remove
from tests.group import Group

SAID = {"plan": "zq count first", "chat": "=zq <b>hello</b>", "note": "zq for you"}


def give(group, seat, note=None):
    chip = Pieces.of(group.state.round.tables[1].state.players[seat].hand.each()[0])
    return Propose({seat: chip}, {4: chip}, note=note)


@pytest.fixture
def talked(fran):
    group = Group(fran)
    group.lead(AllowChat())
    group.do(1, AddPoint(SAID["plan"]))
    group.lead(StartRound("bank", None, {}, True))
    group.do(2, Send(SAID["chat"]))
    group.do(1, give(group, 1, SAID["note"]))
    group.lead(CallTime())
    return group


def in_memory(group):
    """The same on a worker that has just started, down to the room that they take."""
    live, fresh = group.snapshot.directory, Ledger(group.room.pk).catch_up().snapshot.directory
    assert (live.said, live.typed_bytes) == (fresh.said, fresh.typed_bytes)
    stored = Message.objects.filter(room=group.room).order_by("seq")
    assert [row.text for row in stored] == list(live.said.values())
    return list(live.said.values())


def test_the_log_the_replay_and_the_sheet_quote_them_as_text(talked, fran_client, tmp_path):
    address = f"/rooms/{talked.room.code}"
    log = fran_client.get(f"{address}/log/?topic=chat")
    quoting = [line for line in log.context["lines"] if "zq" in line.text]
    assert [line.text.partition("“")[2][:-1] for line in quoting] == list(SAID.values())
    assert all(line.secret for line in quoting)
    assert "<b>hello" not in log.text
    for line in quoting[1:]:
        replay = fran_client.get(f"{address}/replay/1/?at={line.seq}")
        assert "zq" in str(replay.context["page"]["positions"][0]["sentence"])
    call_command("export_room", talked.room.code, "--table", "chat", "--output", tmp_path)
    (exported,) = tmp_path.glob("*.csv")
    sheet = csv.DictReader(io.StringIO(exported.read_text("utf-8-sig")))
    assert [(row["kind"], row["name"], row["round"], row["text"]) for row in sheet] == [
        ("plan", "Ana", "", "zq count first"),
        ("chat", "Ben", "1", "'=zq <b>hello</b>"),
        ("note", "Ana", "1", "zq for you"),
    ]


def test_no_report_shared_link_kept_page_or_wall_has_them(talked, fran_client):
    talked.lead(CreateLink("share", show_names=True))
    code, token = talked.room.code, talked.room.links.get(kind="share").token
    pages = [fran_client.get(f"/rooms/{code}/{page}/") for page in ("review", "sponsor")]
    pages += [Client().get(f"/shared/{token}/"), talked.phone(4).get(f"/join/{code}/page/")]
    assert [(page.status_code, "zq " in page.text) for page in pages] == [(200, False)] * 4
    assert "zq " not in json.dumps([talked.sees(Role.PROJECTOR), talked.sees(Role.FACILITATOR)])
    assert not talked.room.events.filter(data__contains="zq ").exists()


def test_an_archive_brings_them_back_under_the_same_rules(talked, fran):
    written = files.export(talked.room, "jsonl")
    imported = import_archive(written, fran)
    assert files.export(imported, "jsonl") == written
    assert [row.seat for row in imported.messages.order_by("seq")] == [1, 2, 1]
    for words, longest in ((SAID["plan"], 140), (SAID["chat"], 280), (SAID["note"], 140)):
        with pytest.raises(Refusal, match=rf"Line \d+: A message can have up to {longest} "):
            import_archive(written.replace(words.encode(), b"a" * (longest + 1)), fran)
    with pytest.raises(Refusal, match="names the wrong actor"):
        import_archive(written.replace(b'sent","actor":2', b'sent","actor":3'), fran)


def test_an_archive_cannot_bring_back_what_was_removed(talked, fran):
    before = files.export(talked.room, "jsonl").splitlines()
    talked.lead(Remove(1))
    header, *after = files.export(talked.room, "jsonl").splitlines()
    imported = import_archive(b"\n".join([header, *before[1:], after[-1]]), fran)
    assert [row.text for row in imported.messages.all()] == [SAID["chat"]]


@pytest.mark.parametrize(
    ("command", "left"),
    [(Remove(1), ["chat"]), (EraseSeat(2), ["plan", "note"]), (Anonymise(), [])],
)
def test_removing_erasing_and_anonymising_take_them_from_every_worker(talked, command, left):
    assert in_memory(talked) == list(SAID.values())
    talked.lead(command)
    assert in_memory(talked) == [SAID[form] for form in left]
    assert files.export(talked.room, "jsonl").count(b"zq ") == len(left)


def test_a_refusal_stores_nothing(talked):
    message = min(talked.snapshot.directory.said)
    talked.lead(Remove(1, message), AllowChat(False))
    assert talked.refusal("facilitator", Remove(1, message)) == "That has already been removed."
    assert talked.refusal(1, Send("More")) == "The chat is off."
    assert talked.refusal(2, give(talked, 2, "More")) == "The round is over."
    assert in_memory(talked) == [SAID["chat"], SAID["note"]]


def test_a_trade_without_a_note_does_not_touch_them(talked):
    talked.lead(StartRound("bank", None, {}, True))
    with CaptureQueriesContext(connection) as queries:
        talked.do(1, give(talked, 1))
    assert not any(Message._meta.db_table in query["sql"] for query in queries)


def test_the_agenda_for_calls_turns_the_chat_on_and_one_saved_without_it_does_not(fran):
    file = json.loads(agenda_files.write(shipped.AGENDAS["remote"]()))
    older = {key: value for key, value in file.items() if key != "chat"}
    for data, allowed in ((file, True), (older, False)):
        group = Group(fran, people=0)
        group.follow(agenda_files.read(json.dumps(data).encode()))
        assert group.sees(Role.FACILITATOR)["talk"]["allowed"] is allowed
    for words in ("projector", "phone", "neighbour", "sits down", "goes round", "get up"):
        assert words not in json.dumps(file).replace("microphone", "")
