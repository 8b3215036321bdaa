import json

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from survival.accounts.identity import new_token
from survival.engine.wording import Refusal
from survival.review.archive import record
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import Join
from survival.rooms.store import directory
from tests.review.workshop import NAMES, NOTE, TITLE, Watched, stored


def lines_of(data):
    return [json.loads(line) for line in data.splitlines()]


def test_an_archive_is_a_header_and_then_every_event_in_order(archived):
    header, *events = lines_of(archived)
    assert (header["format"], header["version"]) == ("survival-room", 3)
    assert (header["room"], header["events"]) == ({"title": TITLE}, len(events))
    assert header["seats"][0] == {"seat": 1, "name": "Zoë"}
    assert [note["text"] for note in header["notes"]] == [NOTE, NOTE]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert events[0] == {
        "seq": 1,
        "at": "2021-01-15T08:00:01.500Z",
        "type": "seat.joined",
        "actor": "server",
        "data": {"seat": 1},
    }


def test_an_archive_holds_no_credential(room):
    hub.perform(room, Join("Ana", "digest-of-a-device"))
    hub.perform(room, CreateLink("share"))
    keys = room.events.exclude(command_key="").values_list("command_key", flat=True)
    secrets = ["digest-of-a-device", room.code, "fran", *keys, *(x.token for x in room.links.all())]
    assert [secret for secret in secrets if secret.encode() in export(room, "jsonl")] == []


def test_an_export_leaves_out_whoever_joins_while_it_is_being_read(room, monkeypatch):
    load = directory.load

    def load_after_a_join(room_id):
        monkeypatch.undo()
        hub.perform(room, Join("Ben", "late"))
        hub.perform(room, SendNote("Welcome"))
        return load(room_id)

    hub.perform(room, Join("Ana", "early"))
    monkeypatch.setattr(directory, "load", load_after_a_join)
    taken = record.of(room)
    assert (taken.names, taken.notes, len(taken.entries)) == ({1: "Ana"}, {}, 2)


def test_an_imported_room_exports_again_byte_for_byte(archived, fran):
    assert export(import_archive(archived, fran), "jsonl") == archived


def test_names_edited_in_the_header_import_as_edited(archived, fran):
    name = "Zoë, who looked after the second table"
    room = import_archive(archived.replace('"Zoë"'.encode(), f'"{name}"'.encode()), fran)
    assert [seat.name for seat in room.seats.order_by("number")][:2] == [name, NAMES[1]]


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\n" + data.replace(b"\n", b"\n \n"),
        lambda data: data.rstrip(),
        lambda data: data.decode().encode("utf-16"),
        lambda data: "\n".join(json.dumps(x, sort_keys=True) for x in lines_of(data)).encode(),
    ],
    ids=["byte-order mark", "CRLF", "blank lines", "no last newline", "UTF-16", "key order"],
)
def test_how_an_editor_saved_the_archive_makes_no_difference(archived, fran, saved):
    assert lines_of(export(import_archive(saved(archived), fran), "jsonl")) == lines_of(archived)


def test_an_imported_room_is_closed_to_play(played):
    with pytest.raises(Refusal, match="closed to play"):
        hub.perform(played, Join("Ana", "device"))


def test_an_unfinished_round_stays_as_it_was_however_late_the_room_is_shared(fran):
    room = stored(Watched(4).start("bank", 30), fran)
    hub.perform(room, CreateLink("share"))
    again = import_archive(export(room, "jsonl"), fran)
    assert again.heartbeat is None
    assert [e.type for e in again.events.order_by("seq")][-2:] == ["bank.dealt", "link.created"]


def test_a_program_fetches_the_archive_with_a_token(client, played, archived, fran, gus):
    path = f"/api/rooms/{played.code}/archive/"
    own, other = ({"Authorization": f"Bearer {new_token(user)}"} for user in (fran, gus))
    assert client.get(path, headers=own).getvalue() == archived
    assert client.get(path, headers=other).status_code == 404
    assert client.get(path).status_code == 401


class TestCommandLine:
    @pytest.fixture(autouse=True)
    def file(self, db, tmp_path, archived, monkeypatch):
        monkeypatch.setattr("survival.system.terminal.prepare_database", lambda: None)
        monkeypatch.chdir(tmp_path)
        (tmp_path / "in.jsonl").write_bytes(archived)

    def test_the_last_word_is_a_code_that_exports_however_it_is_typed(self, capsys, tmp_path):
        call_command("import_room", "in.jsonl")
        code = capsys.readouterr().out.split()[-1].lower()
        call_command("export_room", f"{code[:3]}-{code[3:]}", "--format=jsonl", "--output=out")
        assert (tmp_path / "out").read_bytes() == (tmp_path / "in.jsonl").read_bytes()

    def test_the_csv_format_is_the_events_sheet(self, played, tmp_path):
        call_command("export_room", played.code, "--output=out.CSV")
        assert (
            (tmp_path / "out.CSV").read_text("utf-8-sig").startswith("seq,at,round,elapsed_ms,type")
        )

    def test_a_room_goes_to_the_named_owner_or_else_to_the_first(self, fran, gus):
        call_command("import_room", "in.jsonl", "--owner=Gus")
        call_command("import_room", "in.jsonl")
        assert [room.owner for room in Room.objects.order_by("pk")] == [gus, fran]

    def test_a_room_waits_for_the_first_facilitator_however_they_are_made(self):
        call_command("import_room", "in.jsonl")
        call_command("createsuperuser", "--noinput", "--username=root", "--email=r@example.org")
        User.objects.create_user("second")
        assert Room.objects.get().owner.username == "root"

    @pytest.mark.parametrize(
        ("arguments", "words"),
        [
            (["import_room", "missing.jsonl"], "missing.jsonl"),
            (["import_room", "in.jsonl", "--owner=nobody"], "no facilitator called 'nobody'"),
            (["export_room", "NOSUCH"], "No room has the code"),
            (["export_room", "NOSUCH", "--format=pdf"], "invalid choice"),
        ],
    )
    def test_bad_input_gets_one_clear_line(self, arguments, words):
        with pytest.raises(CommandError, match=words):
            call_command(*arguments)
        assert not Room.objects.exists()
