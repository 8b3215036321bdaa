"""What is handed over. tests/credentials/test_table.py has all that ends, on a real server."""

import io

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client

from bank.models import SavedRulebook
from bank.rulebook import CLASSIC
from bank.rulebooks.files import Titled
from knockmdown.play.settings import Setup
from knockmdown.practice import rules
from survival.accounts import administrators, belongings, invitations
from survival.accounts.credential_kinds import DEACTIVATION, ended_by
from survival.accounts.identity import Credential, new_token
from survival.credentials.ending import HELD
from survival.engine import tokens
from survival.engine.log import Role
from survival.engine.wording import Refusal
from survival.people.models import PeopleList
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.live.opening import open_room
from survival.rooms.live.viewers import Viewer
from survival.rooms.models import Room
from survival.rooms.store.ledger import Ledger
from survival.rooms.transport import protocol
from survival.team.deactivating import deactivate
from survival.team.other_code import Watch
from survival.venue import checks
from survival.workshops.agenda import library, shipped
from survival.workshops.agenda.models import SavedAgenda
from tests.review.groups import played

ONE_OF_EACH = dict.fromkeys(["Rooms", "Lists", "Agendas", "Rulebooks", "Practice links"], 1)


@pytest.fixture
def coles_room(cole):
    """He has one of everything."""
    PeopleList.objects.create(owner=cole, title="Managers")
    library.add(cole, shipped.AGENDAS["20-minutes"]())
    SavedRulebook.objects.create(owner=cole, data=Titled("His", CLASSIC).as_json())
    rules.create(cole.pk, Setup(weights="1 2", tokens=3), rules.Terms())
    return open_room(cole, "Away day")


def sign_in(password):
    return Client().post("/sign-in/", {"username": "cole", "password": password}, follow=True).text


def test_whatever_names_a_user_is_either_handed_over_or_ended():
    relations = User._meta.get_fields(include_hidden=True)
    naming = {(r.related_model, r.field.name) for r in relations if r.one_to_many or r.one_to_one}
    owned = {(kind.model, "owner") for kind in belongings.KINDS}
    held = {(each.model, each.holder) for each in HELD if each.kind in ended_by(DEACTIVATION)}
    assert naming == owned | held


def test_all_that_they_own_goes_to_the_chosen_colleague(cole, olive, coles_room, change):
    coles_room.cohosts.add(olive)
    assert "now belongs to olive" in change(cole, "deactivate", heir=olive.pk)
    assert (belongings.counts(cole), belongings.counts(olive)) == ({}, ONE_OF_EACH)
    listed = Ledger(coles_room.pk).catch_up().snapshot.directory
    assert (listed.owner, listed.cohosts, listed.links) == (olive.pk, {}, [])
    assert listed.title == "Away day"
    again = import_archive(export(Room.objects.get(), "jsonl"), olive)
    assert again.events.latest("seq").type == "room.handed_over"


def test_a_failure_half_way_changes_nothing(cole, cole_client, coles_room, monkeypatch):
    def fail(rows, heir):
        raise OSError

    *others, last = belongings.KINDS
    monkeypatch.setattr(belongings, "KINDS", [*others, last._replace(hand_over=fail)])
    with pytest.raises(OSError):  # noqa: PT011
        deactivate(cole)
    assert (belongings.counts(cole), coles_room.links.count()) == (ONE_OF_EACH, 1)
    assert cole_client.get(f"/rooms/{coles_room.code}/").status_code == 200


def test_the_heir_must_be_someone_else_who_is_active(cole, olive, coles_room, change):
    deactivate(olive)
    assert "olive is deactivated" in change(cole, "deactivate", heir=olive.pk)
    for heir in (cole.pk, "", "²", "9" * 30):
        assert "Choose someone else" in change(cole, "deactivate", heir=heir)
    assert belongings.counts(cole) == ONE_OF_EACH


def test_an_heir_at_the_limit_loses_nothing(fran, cole, coles_room, change):
    data = cole.agendas.get().data
    SavedAgenda.objects.bulk_create(SavedAgenda(owner=fran, data=data) for _ in range(200))
    change(cole, "deactivate", heir=fran.pk)
    assert len(library.own(fran)) == 201
    with pytest.raises(Refusal, match="You have 201 agendas"):
        library.add(fran, shipped.AGENDAS["20-minutes"]())


def test_an_account_comes_back_with_its_password_and_nothing_else(fran, cole, cole_client, change):
    administrators.appoint(cole)
    token = Credential(tokens.digest(new_token(cole)))
    change(cole, "deactivate", heir=fran.pk)
    assert "is deactivated" in sign_in("tall ladder")
    assert "deactivated" not in sign_in("a guess")
    change(cole, "reactivate")
    assert "Start a workshop" in sign_in("tall ladder")
    assert (cole_client.get("/rooms/").status_code, token.holder()) == (302, None)
    assert list(administrators.everyone()) == [fran]


@pytest.mark.parametrize("fields", [None, ["is_active"]])
def test_any_code_that_saves_an_account_as_inactive_deactivates_it(fran, cole, coles_room, fields):
    cole.is_active = False
    cole.save(update_fields=fields)
    assert (belongings.counts(fran), coles_room.links.count()) == (ONE_OF_EACH, 0)


def test_code_that_sends_no_signal_is_caught_up_with(fran, cole, cole_client, coles_room):
    invitation, check = invitations.invite(cole), checks.current(cole, "http://venue.test")
    User.objects.filter(pk=cole.pk).update(is_active=False)
    assert (Client().get(invitation).status_code, checks.valid(check.token).count()) == (404, 0)
    (watch := Watch()).catch_up()
    assert (belongings.counts(fran), watch.is_due()) == (ONE_OF_EACH, False)
    late = open_room(cole, "From a request that was under way")
    assert watch.is_due()
    watch.catch_up()
    assert (Room.objects.get(pk=late.pk).owner, late.links.count()) == (fran, 0)
    User.objects.update(is_active=True)
    assert cole_client.get("/rooms/").status_code == 302


def test_nothing_revives_with_an_account_that_was_only_marked(cole, cole_client, change):
    token = Credential(tokens.digest(new_token(cole)))
    User.objects.filter(pk=cole.pk).update(is_active=False)
    change(cole, "reactivate")
    assert (cole_client.get("/rooms/").status_code, token.holder()) == (302, None)


def test_a_dashboard_that_is_yet_to_be_closed_can_do_nothing(cole, cole_client, coles_room):
    session = Credential(session_key=cole_client.cookies["sessionid"].value)
    dashboard = Viewer(Role.FACILITATOR, user=cole.pk, credential=session)
    locking = protocol.request_of(protocol.parse('{"id": "1", "type": "room.lock"}'), dashboard)
    deactivate(cole)
    news = Ledger(coles_room.pk).commit([locking])
    assert ("Sign in" in str(news.outcomes[0]), news.snapshot.state.locked) == (True, False)


def test_earlier_groups_and_later_imports_go_to_those_who_stay(fran, cole):
    archive = export(played(fran, 2).room, "jsonl")
    administrators.appoint(cole)
    deactivate(fran)
    assert played(cole, 4).scores() == (50, 25)
    assert import_archive(archive, None).owner == cole


@pytest.mark.django_db(transaction=True)
def test_the_command_does_the_same_with_no_server(fran, cole, olive, coles_room):
    def run(*arguments):
        call_command(*arguments, stdout=(said := io.StringIO()))
        return said.getvalue()

    assert "Handed to olive:\n  rooms: 1\n" in run("deactivate", "COLE", "--to", "olive")
    assert "Nothing was handed over" in run("deactivate", "cole")
    for arguments, words in (
        (["deactivate", "fran"], "only administrator"),
        (["deactivate", "olive", "--to", "cole"], "cole is deactivated"),
        (["deactivate", "olive", "--to", "eve"], "no facilitator called 'eve'"),
        (["token", "cole"], "cole is deactivated"),
    ):
        with pytest.raises(CommandError, match=words):
            run(*arguments)
    assert "Handed to fran" in run("deactivate", "olive")
    run("reactivate", "cole")
    assert (belongings.counts(fran), list(administrators.active())) == (ONE_OF_EACH, [fran, cole])
