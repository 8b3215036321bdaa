"""Which findings a report leads with, and what becomes of the facilitator's choices."""

import pytest
from django.test import Client

from survival.review import archive
from survival.review.archive import record
from survival.review.archive.importing import import_archive
from survival.review.sponsor import reading
from survival.review.sponsor.models import SponsorReport
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.tables.commands import ConfigureTables, Split
from tests.group import Group, save_report
from tests.review.sixty import DEPARTMENTS, sixty
from tests.review.workshop import page_data


@pytest.fixture
def room(fran):
    """Two tries and a scale that fell."""
    group = Group(fran, 8)
    group.ask_and_close("scale", "How well?", answers=[5, 4, 5, 4, 5, 4, 5, 4])
    group.play(survivors=2)
    group.play(survivors=4)
    group.ask_and_close("scale", "How well?", answers=[1, 2, 1, 2, 1, 2, 1, 2])
    group.lead(CreateLink("share"))
    return group


def editor(client, group):
    return page_data(client.get(f"/rooms/{group.room.code}/sponsor/"))


def link(group):
    return Client().get(f"/shared/{group.room.links.get(kind='share').token}/")


def headlines(group):
    return {
        each["key"]: each["headline"] for each in page_data(link(group))["document"]["findings"]
    }


def words(client, group, key, **typed):
    offers = editor(client, group)["document"]["offers"]
    figures = next(each["figures"] for each in offers if each["finding"]["key"] == key)
    return {f"words {key}": {"figures": figures, "headline": "", "evidence": "", **typed}}


def test_a_day_of_sixty_leads_with_its_silos_and_never_with_a_poll(fran):
    document = reading.for_outside(sixty(fran)).document
    keys = [finding.key for finding in document.findings]
    assert keys[0] == "bank.silos"
    assert {*keys[1:]} == {"bank.trust", "tries.bank", "scale.2", "prediction.3"}
    cautions = {finding.key: finding.caution for finding in document.findings}
    assert "hints or other help in round 2" in cautions["tries.bank"]
    assert "Round 1 was stopped sooner" in cautions["tries.bank"]
    assert "Round 3 was set up differently, and is left out" in cautions["tries.bank"]
    assert "need not mean that things got worse" in cautions["scale.2"]
    assert not any(name in repr([document.findings, document.tables]) for name in DEPARTMENTS)
    assert [row[0] for row in document.tables.rows] == [f"Table {n}" for n in range(1, 9)]


def test_findings_are_kept_ordered_and_reworded_and_a_dropped_one_leaves_the_source(
    room, fran_client
):
    save_report(fran_client, room.room)
    assert list(headlines(room)) == ["scale.1", "tries.bank", "bank.trust"]
    choices = {"keep scale.1": False, "keep bank.first_try": True, "order": ["bank.trust"]}
    choices |= words(fran_client, room, "tries.bank", headline=" We  <b>learnt</b> ")
    choices |= words(fran_client, room, "scale.1", evidence="Zqdropped")
    assert "error" not in save_report(fran_client, room.room, **choices)
    assert list(headlines(room)) == ["bank.trust", "tries.bank", "bank.first_try"]
    assert headlines(room)["tries.bank"] == "We <b>learnt</b>"
    assert not any(each in link(room).text for each in ("Zqdropped", "Ratings fell", "<b>"))


def test_the_link_never_has_old_words_beside_new_figures(room, fran_client):
    def reword():
        doubled = words(fran_client, room, "tries.bank", headline="Twice as many")
        save_report(fran_client, room.room, **doubled)

    def shown():
        found = page_data(link(room))["document"]["findings"]
        own = next(each for each in found if each["key"] == "tries.bank")
        return own["headline"], own["chart"]["series"][0]["values"]

    reword()
    room.play(survivors=1)
    assert shown() == ("Twice as many", [25, 50])
    stored = save_report(fran_client, room.room)["stored"]
    assert shown() == ("The room did worse at Survival on a later try.", [25, 50, 13])
    assert stored["words tries.bank"]["headline"] == "Twice as many" not in link(room).text
    reword()
    assert shown() == ("Twice as many", [25, 50, 13])


def test_two_tabs_clash_only_over_the_same_findings_words(room, fran_client):
    def reword(key, headline):
        typed = words(fran_client, room, key, headline=headline)
        return save_report(fran_client, room.room, opened=opened, **typed).get("error", "")

    opened = editor(fran_client, room)
    assert (reword("scale.1", "One"), reword("tries.bank", "Two")) == ("", "")
    assert "changed elsewhere" in reword("scale.1", "Three")
    assert "up to 300 characters" in reword("bank.trust", "x" * 301)
    assert list(headlines(room).values())[:2] == ["One", "Two"]


def test_rewordings_are_sealed_archived_and_gone_on_anonymising(room, fran, fran_client):
    save_report(fran_client, room.room, **words(fran_client, room, "scale.1", headline="Zqwords"))
    copy = import_archive(archive.write(record.of(room.room)), fran)
    assert reading.for_outside(copy).document.findings[0].headline == "Zqwords"
    raw = SponsorReport.objects.raw("SELECT id, choices AS stored FROM rooms_sponsorreport")
    assert [b"Zqwords" in repr(row.stored).encode() for row in raw] == [False, False]
    room.lead(Anonymise())
    assert b"Zqwords" not in archive.write(record.of(room.room))
    assert "Zqwords" not in str(editor(fran_client, room))


def test_a_section_that_was_left_out_brings_no_finding_of_its_own_accord(room, fran_client):
    save_report(fran_client, room.room, sections=["questions"])
    assert list(headlines(room)) == ["scale.1"]
    save_report(fran_client, room.room, sections=[], **{"keep tries.bank": True})
    assert (list(headlines(room)), "How well?" in link(room).text) == (["tries.bank"], False)


def test_withheld_answers_and_unranked_tables_are_not_told(fran):
    group = Group(fran, 8)
    group.ask_and_close("scale", "How well?", answers=[5, 4, 5])
    group.ask_and_close("scale", "How well?", answers=[1, 2])
    group.lead(Split(2))
    group.play(survivors=0)
    assert len(reading.for_outside(group.room).document.tables.rows) == 2
    group.lead(ConfigureTables(standings=False))
    group.ask("scale", "How well?", answers=[1, 2, 1, 2])
    document = reading.for_outside(group.room).document
    assert (document.findings, document.tables) == ([], None)
