"""What the join page says is kept, and the notices that people must agree to."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from survival.engine.log import Role
from survival.people.privacy.commands import SetNotice
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import AddSeat
from survival.system import environment
from tests.people.joining.phones import card_of, give_list, seat_on, types_code, types_name


def join_page(group):
    return Client().get(f"/join/{group.room.code}/").text


def tick(group):
    return {"agreed": re.search(r'name="agreed" value="(\w+)"', join_page(group))[1]}


def agreements(room):
    return list(
        room.events.filter(type="seat.agreed").order_by("seq").values_list("data", flat=True)
    )


@pytest.mark.parametrize(
    ("days", "said"),
    [(None, "until the organiser deletes"), (1, "for 1 day "), (30, "for 30 days")],
)
def test_the_line_on_what_is_kept_follows_the_servers_setting(group, settings, days, said):
    settings.RETENTION_DAYS = days
    assert said in join_page(group)


def test_a_notice_stays_text_and_alone_asks_for_no_tap(group):
    group.lead(SetNotice("<b>Acme</b>\nhttps://acme.example/privacy"))
    page = join_page(group)
    assert '&lt;b&gt;Acme&lt;/b&gt;<br><a href="https://acme.example/privacy"' in page
    assert ("checkbox" in page, types_name(group, "Zoe").page.status_code) == (False, 302)
    assert agreements(group.room) == []


@pytest.mark.parametrize("whose", ["operator", "facilitator"])
def test_every_way_of_taking_a_new_seat_needs_agreement_and_the_log_has_it(group, settings, whose):
    give_list(group, "Ode, Ben")
    if whose == "operator":
        settings.PRIVACY_NOTICE, settings.REQUIRE_AGREEMENT = "Acme’s rules", True
        to = '"operator":true'
    else:
        group.lead(SetNotice("Acme’s rules", required=True))
        to = f'"notice":{group.state.seq}'
    api, card = f"/api/rooms/{group.room.code}/seats/", card_of(group, 1)

    def try_each(form, body):
        return [
            types_name(group, "Zoe", **form).page,
            types_name(group, "Sam", group.phone(1), "?another", **form).page,
            Client().post(card, form),
            Client().post(api, {"name": "Bot", **body}, "application/json"),
        ]

    refused = try_each({"agreed": "on"}, {})
    assert {(page.status_code, "Acme" in page.text) for page in refused} == {(400, True)}
    assert len(group.state.seats) == 4
    try_each(tick(group), {"agreed": True})
    group.lead(AddSeat("Grandpa"))
    assert agreements(group.room) == [f'{{"seat":{seat},{to}}}' for seat in (5, 6, 7, 8)]


def test_a_tick_is_for_the_words_that_were_shown(group):
    group.lead(SetNotice("We keep names.", required=True))
    ticked = tick(group)
    group.lead(SetNotice("We sell names.", required=True))
    page = types_name(group, "Zoe", **ticked).page
    assert (page.status_code, "We sell" in page.text, "checked" in page.text) == (400, True, False)


def test_an_archive_keeps_the_notice_and_who_agreed(group, fran_client):
    group.lead(SetNotice("Acme’s rules", required=True))
    types_name(group, "Zoe", **tick(group))
    group.lead(SetNotice(""))
    archive = fran_client.get(f"/rooms/{group.room.code}/export.jsonl").getvalue()
    log = fran_client.get(f"/rooms/{import_archive(archive, group.room.owner).code}/log/").text
    assert ("Acme’s rules" in log, "agreed to the privacy notice" in log) == (True, True)


@pytest.mark.parametrize("ending", [SetNotice(""), Anonymise()])
def test_a_notice_that_is_gone_asks_for_nothing(group, ending):
    group.lead(SetNotice("Acme’s rules", required=True), ending)
    assert ("Acme" in join_page(group), group.sees(Role.FACILITATOR)["notice"]) == (False, {})
    assert types_name(group, "Zoe").page.status_code == 302


def test_a_notice_is_neither_too_long_nor_required_without_words(group):
    assert "up to 2,000" in group.refusal("facilitator", SetNotice("x" * 2001))
    assert "write the notice" in group.refusal("facilitator", SetNotice(" ", required=True))


@pytest.mark.parametrize(
    ("notice", "required", "said"),
    [("Rules", "maybe", "yes or no"), ("", "yes", "needs a"), ("x" * 2001, "", "up to 2000")],
    ids=["unclear", "no words", "too long"],
)
def test_an_operators_mistake_stops_the_start(monkeypatch, notice, required, said):
    monkeypatch.setenv("SURVIVAL_PRIVACY_NOTICE", notice)
    monkeypatch.setenv("SURVIVAL_REQUIRE_AGREEMENT", required)
    with pytest.raises(ImproperlyConfigured, match=said):
        environment.privacy_notice()


def test_an_operator_can_write_line_breaks_on_one_line(monkeypatch):
    monkeypatch.setenv("SURVIVAL_PRIVACY_NOTICE", r"One\nTwo")
    monkeypatch.setenv("SURVIVAL_REQUIRE_AGREEMENT", "Yes")
    assert environment.privacy_notice() == ("One\nTwo", True)


@pytest.mark.parametrize("way", ["card", "code", "link"])
def test_someone_whom_the_facilitator_seated_agrees_once_on_taking_the_seat_over(group, way):
    give_list(group, "Ben Ode")
    group.lead(SetNotice("Acme’s rules", required=True), AddSeat("Ben Ode"), CreateLink("seat", 5))
    card, phone = card_of(group, 1), Client()
    path = f"/seat/{group.room.links.get(kind='seat').token}/" if way == "link" else card
    shown = types_code(group, card.split("/")[-2][:9]).page if way == "code" else phone.get(path)
    assert (shown.status_code, 'name="agreed"' in shown.text) == (200, True)
    assert ("agree to it" in phone.post(path).text, seat_on(group, phone)) == (True, None)
    phone.post(path, tick(group))
    assert (seat_on(group, phone), Client().post(card).status_code) == ("Ben Ode", 302)
    assert len(agreements(group.room)) == 1
    copy = import_archive(export(group.room, "jsonl"), group.room.owner)
    assert agreements(copy) == agreements(group.room)
