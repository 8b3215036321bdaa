"""Every route against every role. A route with no row here fails the first test."""

from dataclasses import dataclass

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import reverse

from bank.models import SavedRulebook
from bank.rulebook import CLASSIC
from bank.rulebooks.files import Titled
from knockmdown.models import Practice, Pupil
from knockmdown.play.settings import Setup
from knockmdown.practice import rules
from survival.accounts.identity import new_token
from survival.engine import tokens
from survival.engine.log import Request
from survival.engine.rounds import commands
from survival.people.models import PeopleList
from survival.review.sponsor import choices
from survival.review.sponsor.commands import EditReport, SetLogo
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.live.opening import open_room
from survival.rooms.models import Event, Link, Room
from survival.rooms.seats.commands import AddSeat, Join, Remove
from survival.rooms.store.ledger import Ledger
from survival.venue import checks
from survival.venue.models import VenueCheck
from survival.web.editing import Change
from survival.workshops.agenda import library, shipped
from survival.workshops.agenda.models import SavedAgenda
from survival.workshops.questions.commands import Ask
from tests.guards.routes import all_routes

GUESTS = {
    "stranger",
    "player",
    "player of another room",
    "removed player",
    "projector",
    "share link",
    "banker",
    "pupil",
    "checking phone",
}
OWNER = {"owner"}
# The first account, which here also owns the room.
ADMINISTRATOR = OWNER
LEADERS = OWNER | {"co-facilitator"}
FACILITATORS = LEADERS | {"another facilitator"}
ANYONE = GUESTS | FACILITATORS
# Only the one-time secret opens these, and no role's own link or token may stand in for it.
NOBODY = set()

ROUTES = {
    "enter_code": ("GET", ANYONE),
    "join": ("GET", ANYONE),
    "come_back": ("GET", ANYONE),
    "own_code": ("GET", {"player", "removed player"}),
    "name_card": ("POST", NOBODY),
    "name_cards": ("GET", LEADERS),
    "replace_codes": ("POST", LEADERS),
    "api_seats": ("POST", ANYONE),
    "sign_in": ("GET", ANYONE),
    "sign_out": ("POST", ANYONE),
    "set_language": ("POST", ANYONE),
    **dict.fromkeys(["help", "help_page", "help_picture"], ("GET", ANYONE)),
    "welcome": ("GET", NOBODY),
    "move_seat": ("POST", NOBODY),
    "become_cohost": ("POST", NOBODY),
    "projector": ("GET", {"projector"}),
    "projector_logo": ("GET", {"projector"}),
    "banker": ("GET", {"banker"}),
    "banker_qr": ("GET", LEADERS),
    "knockmdown:practise": ("GET", {"pupil"}),
    **dict.fromkeys(["knockmdown:enrol", "knockmdown:try_board"], ("POST", {"pupil"})),
    "knockmdown:play_board": ("POST", {"pupil"}),
    **dict.fromkeys(["knockmdown:own_code", "knockmdown:agree"], ("POST", {"pupil"})),
    **dict.fromkeys(["knockmdown:download_marks", "knockmdown:pupils_cards"], ("GET", OWNER)),
    **dict.fromkeys(["knockmdown:list_pupils", "knockmdown:merge_pupils"], ("POST", OWNER)),
    "knockmdown:pupils_code": ("POST", OWNER),
    "knockmdown:practice_links": ("GET", FACILITATORS),
    "knockmdown:new_practice": ("POST", FACILITATORS),
    "knockmdown:practice_results": ("GET", OWNER),
    "knockmdown:download_practice": ("GET", OWNER),
    "knockmdown:change_practice": ("POST", OWNER),
    "knockmdown:remove_pupil": ("POST", OWNER),
    "knockmdown:delete_practice": ("POST", OWNER),
    "check_venue": ("GET", FACILITATORS),
    "venue_phone": ("GET", {"checking phone"}),
    "venue_report": ("POST", {"checking phone"}),
    "keepsake": ("GET", {"player"}),
    "shared": ("GET", {"share link"}),
    "rooms": ("GET", FACILITATORS),
    "account": ("GET", FACILITATORS),
    **dict.fromkeys(["team", "team_member"], ("GET", ADMINISTRATOR)),
    **dict.fromkeys(["change_team_member", "cancel_invitations"], ("POST", ADMINISTRATOR)),
    "hand_over_room": ("POST", OWNER),
    **dict.fromkeys(["share_agenda", "bank:share_rules", "bank:unshare_rules"], ("POST", OWNER)),
    "new_room": ("POST", FACILITATORS),
    "import_room": ("POST", FACILITATORS),
    "api_rooms": ("POST", FACILITATORS),
    **dict.fromkeys(["new_rehearsal", "clear_rehearsals"], ("POST", FACILITATORS)),
    **dict.fromkeys(["rehearsal", "rehearsal_guide"], ("GET", LEADERS)),
    "rehearsal_press": ("POST", LEADERS),
    "sample_workshop": ("POST", FACILITATORS),
    "agendas": ("GET", FACILITATORS),
    "import_agenda": ("POST", FACILITATORS),
    "advise_on_agenda": ("POST", FACILITATORS),
    "use_agenda": ("POST", FACILITATORS),
    "agenda": ("GET", OWNER),
    "export_agenda": ("GET", OWNER),
    "delete_agenda": ("POST", OWNER),
    # Anyone can save a copy. Saving over another's is refused, which the agendas' tests show.
    "save_agenda": ("POST", FACILITATORS),
    **dict.fromkeys(["people_lists", "people_lists_json"], ("GET", FACILITATORS)),
    **dict.fromkeys(["preview_people_list", "save_people_list"], ("POST", FACILITATORS)),
    "people_list": ("GET", OWNER),
    **dict.fromkeys(["rename_people_list", "delete_people_list"], ("POST", OWNER)),
    "erase_from_people_list": ("POST", OWNER),
    "compare": ("GET", LEADERS),
    "download_comparison": ("GET", LEADERS),
    **dict.fromkeys(["tidy_data", "download_tidy_data"], ("GET", LEADERS)),
    "open_like": ("POST", LEADERS),
    # It names its rooms in the form, whose guards the tests of series show.
    "ticked_rooms": ("POST", FACILITATORS),
    "sponsor": ("GET", LEADERS),
    "sponsor_answers": ("GET", LEADERS),
    "themes": ("GET", LEADERS),
    "change_themes": ("POST", LEADERS),
    "save_sponsor": ("POST", LEADERS),
    "preview_sponsor": ("POST", LEADERS),
    "save_logo": ("POST", LEADERS),
    "seat_keepsake": ("GET", LEADERS),
    "bank:prepare": ("GET", FACILITATORS),
    "bank:plan": ("GET", FACILITATORS),
    **dict.fromkeys(["bank:designer", "bank:saved_rules", "bank:rating"], ("GET", FACILITATORS)),
    **dict.fromkeys(["bank:leaving", "bank:export_rules"], ("GET", FACILITATORS)),
    "bank:add_rules": ("POST", FACILITATORS),
    "bank:change_rules": ("POST", OWNER),
    "bank:delete_rules": ("POST", OWNER),
    "bank:sheet": ("GET", FACILITATORS),
    "knockmdown:prepare": ("GET", FACILITATORS),
    "knockmdown:presets": ("GET", FACILITATORS),
    "knockmdown:dice": ("GET", FACILITATORS),
    "knockmdown:optimum": ("GET", FACILITATORS),
    "knockmdown:score": ("GET", FACILITATORS),
    "knockmdown:approach": ("GET", FACILITATORS),
    "dashboard": ("GET", LEADERS),
    "table_cards": ("GET", LEADERS),
    **dict.fromkeys(["awaited", "seating_plan"], ("GET", LEADERS)),
    # It names its room and its list in the form, whose guards the tests of lists show.
    "use_list": ("POST", FACILITATORS),
    "act_for": ("GET", LEADERS),
    "seat_qr": ("GET", LEADERS),
    "play_along": ("POST", LEADERS),
    "review": ("GET", LEADERS),
    "log": ("GET", LEADERS),
    "replay": ("GET", LEADERS),
    "positions": ("GET", LEADERS),
    "download": ("GET", LEADERS),
    "api_archive": ("GET", LEADERS),
    "sharing": ("GET", LEADERS),
    "share": ("POST", LEADERS),
    "revoke_share": ("POST", LEADERS),
    "lock": ("POST", LEADERS),
    "retitle": ("POST", LEADERS),
    "choose_erasure": ("GET", LEADERS),
    "erase_person": ("POST", LEADERS),
    "anonymise": ("POST", OWNER),
    "delete_room": ("POST", OWNER),
}
TAKES_TOKENS_NOT_COOKIES = {"api_rooms", "api_seats"}


@dataclass
class Visitor:
    client: Client
    secret: str = "nothing"


@pytest.fixture
def cast(room):
    """A room that has played a round, and someone in each role with the proof that they hold."""
    elsewhere = open_room(User.objects.create_user("olive"))
    room.cohosts.add(User.objects.create_user("cole"))
    SavedRulebook.objects.create(owner=room.owner, data=Titled("Mine", CLASSIC).as_json())
    library.add(room.owner, shipped.AGENDAS["20-minutes"]())
    PeopleList.objects.create(owner=room.owner, title="Zebedee’s class")
    visitors = {role: Visitor(Client()) for role in ANYONE}
    for role, where in (
        ("player", room),
        ("removed player", room),
        ("player of another room", elsewhere),
    ):
        visitors[role].secret = visitors[role].client.cookies["device"] = tokens.new_secret()
        hub.perform(where, Join("Zebedee", tokens.digest(visitors[role].secret)))
    for command in (
        AddSeat("Grandpa"),
        Remove(2),
        CreateLink("share"),
        CreateLink("banker"),
        CreateLink("seat", seat=3),
        EditReport({"on_projector": Change(False, True)}, choices.Saved()),
        SetLogo(b"a picture"),
        Ask("text", "Why?"),
    ):
        hub.perform(room, command)
    start = Request("facilitator", commands.StartRound("bank", confirmed=True), "a", round=0)
    Ledger(room.pk).commit([start, Request("facilitator", commands.CallTime(), "b", round=1)])
    for role, name in (
        ("owner", "fran"),
        ("co-facilitator", "cole"),
        ("another facilitator", "olive"),
    ):
        user = User.objects.get(username=name)
        visitors[role].client.force_login(user)
        visitors[role].secret = new_token(user)
    visitors["projector"].secret = room.links.get(kind="projector").token
    visitors["share link"].secret = room.links.get(kind="share").token
    visitors["banker"].secret = room.links.get(kind="banker").token
    practice = rules.create(room.owner_id, Setup(weights="1 2", tokens=3), rules.Terms())
    rules.enrol(practice, "Zebedee", "a device")
    visitors["pupil"].secret = practice.token
    visitors["checking phone"].secret = checks.current(room.owner, "http://venue.test").token
    return visitors


def visit(name, room, visitor, client=None):
    values = {"code": room.code, "seat": 3, "number": 1, "question": 1, "format": "csv"}
    values |= {"key": SavedAgenda.objects.get().pk, "id": SavedRulebook.objects.get().pk}
    values |= {"account": room.owner_id, "page": "workshop", "picture": "dashboard.png"}
    if name.startswith("knockmdown:"):
        values |= {"id": Practice.objects.earliest("pk").pk, "number": Pupil.objects.get().pk}
    if "people_list" in name:
        values |= {"id": PeopleList.objects.earliest("pk").pk}
    path = reverse(
        name, kwargs={k: values.get(k, visitor.secret) for k in dict(all_routes())[name]}
    )
    path += f"?room={room.code}" if "compar" in name or "tidy" in name else ""
    headers = {"Authorization": f"Bearer {visitor.secret}"}
    method = ROUTES[name][0]
    return (client or visitor.client).generic(
        method, path, "{}", "application/json", headers=headers
    )


def is_denial(response):
    return response.status_code in (401, 403, 404) or "/sign-in/?next" in response.get(
        "Location", ""
    )


def stored():
    models = (Room, Event, Link, User, SavedAgenda, SavedRulebook, Practice, Pupil, VenueCheck)
    return [list(model.objects.values()) for model in models]


def test_every_route_has_a_row():
    assert dict(all_routes()).keys() == ROUTES.keys()


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_admits_exactly_its_roles_and_a_denial_shows_and_changes_nothing(name, room, cast):
    admitted, before = set(), stored()
    for role, visitor in cast.items():
        with transaction.atomic():
            response = visit(name, room, visitor)
            assert response.status_code not in (405, 500)
            if is_denial(response):
                assert (stored(), "Zebedee" in response.text) == (before, False)
            else:
                admitted.add(role)
            transaction.set_rollback(True)
    assert admitted == ROUTES[name][1]


def test_no_post_is_taken_on_the_strength_of_a_cookie_alone(room, cast):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = cast["owner"].client.cookies
    posts = {name for name, (method, _) in ROUTES.items() if method == "POST"}
    statuses = {name: visit(name, room, Visitor(forged)).status_code for name in posts}
    assert {name for name, status in statuses.items() if status != 403} == TAKES_TOKENS_NOT_COOKIES
    assert statuses["api_rooms"] == 401


def test_every_page_has_a_strict_content_security_policy(room, cast):
    for name, (method, _) in ROUTES.items():
        if method == "GET":
            policy = visit(name, room, cast["owner"])["Content-Security-Policy"]
            assert policy.startswith("default-src 'none'; script-src 'self';")
            assert "unsafe" not in policy


def test_only_the_screens_that_a_rehearsal_shows_can_be_framed_by_own_pages(room, cast):
    framed = set()
    for name, (method, roles) in ROUTES.items():
        for role in sorted(roles)[:1] if method == "GET" else ():
            response = visit(name, room, cast[role])
            by_own = "frame-ancestors 'self'" in response["Content-Security-Policy"]
            assert by_own == (response.get("X-Frame-Options") == "SAMEORIGIN")
            framed |= {name} if by_own else set()
    assert framed == {"dashboard", "act_for", "join"}


def test_the_projector_and_no_other_page_can_be_embedded(room, cast):
    embeddable = set()
    for name, (method, roles) in ROUTES.items():
        for role in sorted(roles)[:1] if method == "GET" else ():
            response = visit(name, room, cast[role])
            framing = "frame-ancestors" in response["Content-Security-Policy"]
            assert framing == ("X-Frame-Options" in response)
            embeddable |= set() if framing else {name}
    assert embeddable == {"projector"}


def test_each_facilitators_page_links_to_the_help_and_no_participants_does(room, cast):
    """The help gives the game's answer, and a phone may be signed in as its facilitator."""
    linked, wanted = set(), set()
    for name, (method, roles) in ROUTES.items():
        if method != "GET" or not roles or name.startswith("help"):
            continue
        visitor = cast["owner" if "owner" in roles else min(roles)]
        visitor.client.force_login(room.owner)
        response = visit(name, room, visitor)
        if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
            linked |= {name} if 'href="/help/' in response.text else set()
            wanted |= {name} if roles <= FACILITATORS else set()
    assert {"rooms", "dashboard"} < linked == wanted - {"act_for", "seat_keepsake"}
