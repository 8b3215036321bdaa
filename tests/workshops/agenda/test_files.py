"""The shipped agendas, a facilitator's own, and their files."""

import codecs
import json

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import translation

from survival.engine import screens
from survival.engine.game import GAMES
from survival.engine.log import Role, plain
from survival.engine.wording import Refusal
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.models import Room
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda import files, library, shipped, store
from survival.workshops.agenda.checking import clean_agenda
from survival.workshops.agenda.commands import DropAgenda
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.slide import SlideStep
from tests.review.workshop import page_data

ROUND = {"step": "round", "minutes": 5, "game": "bank"}
REAL_CHIPS = {**ROUND, "setup": {"real_chips": True, "players": 20}}
_A_CHIP_FOR_A_DOMINO = {"pays": {"any": 1}, "gets": {"domino": 1}}
ONE_RULE = {
    **ROUND,
    "setup": {"rules": {"colours": ["red", "blue"], "rules": [_A_CHIP_FOR_A_DOMINO]}},
}


def file_of(*steps, **more):
    whole = {"format": "survival-agenda", "version": 1, "title": "Plan", "steps": steps, **more}
    return json.dumps(whole).encode()


def save(client, key, agenda):
    return client.post(f"/agendas/{key}/save/", {"agenda": agenda}, "application/json").json()


def change(client, key, **fields):
    changes = {name: {"was": was, "now": now} for name, (was, now) in fields.items()}
    return client.post(f"/agendas/{key}/save/", {"changes": changes}, "application/json").json()


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("key", shipped.AGENDAS)
def test_a_shipped_agenda_is_valid_in_every_language_and_says_what_to_say(key, language):
    with translation.override(language):
        agenda = shipped.AGENDAS[key]()
    assert files.read(files.write(agenda)) == clean_agenda(agenda)
    assert all(step.notes for step in agenda.steps)
    assert key == "real-chips" or agenda.steps[-1].question.commitment


def test_the_shipped_agendas_take_as_long_as_they_say():
    minutes = {listed.key: listed.minutes for listed in library.of_survival()}
    assert [minutes[f"{length}-minutes"] for length in (20, 45, 90)] == [20, 45, 90]


@pytest.mark.parametrize("key", shipped.AGENDAS)
def test_no_shipped_agenda_gives_the_trick_away_before_the_round_that_needs_it(key):
    agenda = shipped.AGENDAS[key]()
    telltale = {"bank": ("rule 2", "give up", "other table"), "knockmdown": ("slowest", "empty")}
    rounds = {n: s for n, s in enumerate(agenda.steps) if isinstance(s, RoundStep)}
    for last, round in rounds.items():
        for step in agenda.steps[:last]:
            assert not set(getattr(step, "slides", ())) & set(GAMES[round.game].spoilers)
            on_screens = str({**plain(step), "notes": "", "setup": ""}).lower()
            assert not any(words in on_screens for words in telltale[round.game])
    seen, held = set(), set()
    for step in agenda.steps:
        if getattr(step, "game", None) == "knockmdown":
            assert step.setup["dice"] not in seen
            (held if step.setup.get("reveal") else seen).add(step.setup["dice"])
        elif getattr(step, "reveal", False):
            seen, held = seen | held, set()
    assert not held


@pytest.mark.parametrize(
    "resave",
    [
        lambda file: codecs.BOM_UTF8 + file,
        lambda file: file.replace(b"\n", b"\r\n"),
        lambda file: file.decode().encode("utf-16"),
        lambda file: json.dumps(json.loads(file), sort_keys=True).encode(),
    ],
)
def test_a_file_is_read_however_an_editor_saved_it(resave):
    agenda = clean_agenda(shipped.AGENDAS["90-minutes"]())
    assert files.read(resave(files.write(agenda))) == agenda


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"", "damaged at line 1"),
        (files.write(shipped.AGENDAS["remote"]())[:300], "cut off or damaged at line"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (b'{"format":"survival-room","version":2}\n{"seq":1}', "not an agenda"),
        (b"[" * 50_000, "nested too deeply"),
        (b" " * 200_000, "up to 100 kB"),
        (file_of(ROUND, version=2), "newer Survival"),
        (file_of(ROUND, version=None), "which version"),
        (file_of(ROUND, title=" "), "give the agenda a title"),
        (file_of(ROUND, colour="red"), "“colour” does not belong there"),
        (file_of(), "from 1 to 60 steps"),
        (file_of(*[ROUND] * 61), "from 1 to 60 steps"),
        (file_of({**ROUND, "minutes": float("nan")}), "cannot be read"),
        (file_of(ROUND, {"step": "dance", "minutes": 1}), "Step 2: That is not well formed"),
        (file_of({"step": "slide"}), "Step 1: That is not well formed: “minutes” is missing"),
        (file_of({"step": "slide", "minutes": 1}), "Step 1: Please give the slide a heading"),
        (file_of({"step": "break", "minutes": 0}), "Step 1: A break lasts at least a minute"),
        (file_of({**ROUND, "game": "chess"}), "Step 1: There is no game called “chess”"),
        (file_of({**ROUND, "setup": {"deal": {"level": "silly"}}}), "Step 1: That is not well"),
        (file_of({**ROUND, "game": "knockmdown", "silos": True}), "cannot be played in silos"),
        (
            file_of({**REAL_CHIPS, "silos": True}),
            "Step 1: A round with real chips cannot be played in",
        ),
        (file_of({**ROUND, "setup": {"real_chips": True}}), "Step 1: Say how many people play"),
        (file_of({**ONE_RULE, "silos": True}), "Step 1: Under these rules, no chips were found"),
        (file_of({**ROUND, "notes": "x" * 2001}), "Step 1: The notes can have up to 2,000"),
        (file_of(ROUND, {"step": "rules", "minutes": 1}), "Step 2: The rules need a round"),
        (file_of({"step": "debrief", "minutes": 1, "slides": ["time"]}), "needs a round before"),
        (file_of(ROUND, {"step": "debrief", "minutes": 1, "slides": ["luck"]}), "called “luck”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_reason(file, why):
    with pytest.raises(Refusal, match=why):
        files.read(file)


def test_silos_are_tried_out_at_the_size_of_table_that_the_agenda_gives():
    def at_tables_of(size):
        rules = {"step": "rules", "minutes": 1, "table_size": size}
        return files.read(file_of(rules, {**ROUND, "silos": True, "setup": {"rules": "shortcut"}}))

    assert at_tables_of(4).steps[1].silos
    with pytest.raises(Refusal, match="Step 2: Under these rules, no chips were found"):
        at_tables_of(6)


def test_whole_numbers_may_be_written_with_a_decimal_point():
    rules = {"step": "rules", "minutes": 2.0, "table_size": 6.0}
    dice = {**ROUND, "game": "knockmdown", "seconds": 90.0, "setup": {"tokens": 9.0}}
    agenda = files.read(file_of(rules, dice, version=1.0))
    assert json.dumps([agenda.steps[0].minutes, agenda.steps[1].seconds]) == "[2, 90]"
    with pytest.raises(Refusal, match=r"Step 1: .*minutes"):
        files.read(file_of({**rules, "minutes": 2.5}, dice))


def test_a_stored_agenda_with_a_round_that_cannot_start_still_opens(fran, fran_client, group):
    stored = json.dumps({"title": "Old", "steps": [{**REAL_CHIPS, "silos": True}]})
    key = fran.agendas.create(data=stored).pk
    group.follow(SlideStep(minutes=1, title="Hello"))
    wording = group.room.wordings.get()
    wording.data = stored
    wording.save()

    for room in (group.room, import_archive(export(group.room, "jsonl"), fran)):
        seen = screens.room_view(Ledger(room.pk).catch_up().snapshot, Role.FACILITATOR)
        assert (seen.agenda.title, seen.agenda.next.starts_round) == ("Old", True)
    assert fran_client.get(f"/agendas/{key}/").status_code == 200
    page = fran_client.post("/agendas/use/", {"agenda": key}, follow=True)
    assert ("cannot be played in silos" in page.text, Room.objects.count()) == (True, 2)


def test_an_agenda_is_copied_edited_and_passed_to_a_colleague(fran, fran_client):
    copy = {**plain(shipped.AGENDAS["20-minutes"]()), "title": "=Mine <b>"}
    key, stored = save(fran_client, "20-minutes", copy).values()
    copy["steps"].insert(0, copy["steps"].pop())
    assert "error" not in change(fran_client, key, steps=(stored["steps"], copy["steps"]))
    colleague = Client()
    colleague.force_login(cole := User.objects.create_user("cole"))
    file = SimpleUploadedFile("a.json", fran_client.get(f"/agendas/{key}/export.json").content)
    page = colleague.post("/agendas/import/", {"agenda": file}, follow=True)
    assert "=Mine &lt;b&gt;" in page.text
    assert [plain(listed.agenda) for listed in library.own(cole)] == [copy]
    assert "deleted" in change(colleague, key, title=(copy["title"], "Theirs"))["error"]
    assert library.own(fran)[0].agenda.title == "=Mine <b>"


def test_a_stale_window_overwrites_nothing_and_a_repeated_save_is_no_conflict(fran, fran_client):
    agenda = {"title": "Plan", "steps": [ROUND]}
    key = save(fran_client, "remote", agenda)["key"]
    replies = [change(fran_client, key, title=("Plan", title)) for title in (" A ", " A ", "B")]
    assert ["error" in reply for reply in replies] == [False, False, True]
    assert replies[2]["stored"]["title"] == library.find(fran, key).agenda.title == "A"
    stored = change(fran_client, key, about=("", "Sales"))["stored"]
    assert (stored["title"], stored["about"]) == ("A", "Sales")
    assert "error" in change(fran_client, key, about=("Sales", "All"), title=("Plan", "B"))
    assert "error" in change(fran_client, key, colour=(None, "red"))
    assert library.find(fran, key).agenda.about == "Sales"


def test_a_room_keeps_its_own_copy_and_no_round_starts_as_it_opens(fran_client):
    key = save(fran_client, "remote", {"title": "Plan", "steps": [ROUND]})["key"]
    fran_client.post("/agendas/use/", {"agenda": key, "title": "Monday"})
    fran_client.post(f"/agendas/{key}/delete/")
    room = next(room for room in Room.objects.all() if room.title == "Monday")
    assert store.current_agenda(room.pk).title == "Plan"
    assert room.events.latest("seq").type == "agenda.set"
    page = fran_client.post("/agendas/use/", {"agenda": key}, follow=True)
    assert ("has been deleted" in page.text, Room.objects.count()) == (True, 1)


def test_nobody_gives_an_agenda_to_a_room_that_they_do_not_lead(room):
    stranger = Client()
    stranger.force_login(User.objects.create_user("olive"))
    response = stranger.post("/agendas/use/", {"agenda": "remote", "room": room.code})
    assert (response.status_code, store.current_agenda(room.pk)) == (404, None)


def test_the_home_page_explains_the_games_until_there_is_a_room(fran_client):
    first = fran_client.get("/rooms/").text
    assert all(f"{game}/poster.svg" in first for game in GAMES)
    fran_client.post("/agendas/use/", {"agenda": shipped.USUAL})
    assert "poster.svg" not in fran_client.get("/rooms/").text


def test_a_remote_agenda_puts_the_slides_on_phones_unless_they_chose_otherwise(group):
    def has_slides(query=""):
        return page_data(group.phone(1).get(f"/join/{group.room.code}/{query}"))["slides"]

    group.follow(shipped.AGENDAS["remote"]())
    assert (has_slides(), has_slides("?slides=0")) == (True, False)
    group.lead(DropAgenda())
    assert (has_slides(), has_slides("?slides=1")) == (False, True)
    newcomer, link = Client(), f"/join/{group.room.code}/?slides=1"
    assert page_data(newcomer.post(link, {"name": "Zoë"}, follow=True))["slides"]
