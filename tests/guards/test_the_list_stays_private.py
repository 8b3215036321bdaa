"""IDs, addresses and the names of those who have not come reach no one but a facilitator."""

import asyncio
import json
import re

from django.db import transaction
from django.test import Client

from survival.engine import tokens
from survival.engine.rounds import commands
from survival.people.guests.commands import UseList
from survival.people.personal_codes import rows as personal_codes
from survival.review.sponsor.choices import Saved
from survival.review.sponsor.commands import EditReport
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.seats.commands import Join
from survival.rooms.tables.commands import Split
from survival.workshops.questions.commands import Ask, Close, GiveAnswer, Moderate
from survival.workshops.slides.commands import WriteSlide
from tests.guards.test_routes import GUESTS, ROUTES, cast, visit  # noqa: F401
from tests.people.erasing.listed_room import PEOPLE

# Random tokens have neither a full stop nor this many given letters.
MARKED = re.compile(r"zq-id-\w+|zq\.\w+@|zqabsent", re.IGNORECASE)
ALL_MARKS = {mark.lower() for person in PEOPLE for mark in MARKED.findall(repr(person))}
SECRETS = [f"the secret of phone {number}".ljust(40, ".") for number in range(1, 5)]
ARRIVE = f"""
from survival.engine import tokens
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.seats.commands import Join

room, people = Room.objects.get(code="CODE"), {PEOPLE!r}
hub.perform(room, UseList(people))
for number, secret in enumerate({SECRETS!r}, 1):
    hub.perform(room, Join(people[number - 1].name, tokens.digest(secret), listed=number))
"""


def marks(text):
    return {mark.lower() for mark in MARKED.findall(text)}


def whole(response):
    return f"{response.headers} {response.cookies} {response.getvalue().decode(errors='replace')}"


def test_no_page_that_opens_without_signing_in_has_them(room, cast):  # noqa: F811
    hub.perform(room, UseList(PEOPLE))
    # From here on the player is someone on the list, whose own ID must not reach them either.
    player = cast["player"]
    player.secret = player.client.cookies["device"] = SECRETS[1]
    for number, secret in enumerate(SECRETS, 1):
        hub.perform(room, Join(PEOPLE[number - 1].name, tokens.digest(secret), listed=number))
    hub.perform(room, CreateLink("share", show_names=True))
    hub.perform(room, EditReport({}, Saved(room.events.count())))
    cast["share link"].secret = room.links.get(kind="share").token
    cast["stranger"].secret = room.links.get(kind="seat").token
    opened, leaks = set(), {}
    for name, (_, admitted) in ROUTES.items():
        for role in sorted(admitted & GUESTS or {"stranger"}):
            with transaction.atomic():
                response = visit(name, room, cast[role])
                transaction.set_rollback(True)
            # A form's own page, and wherever a page leads.
            page = cast[role].client.get(response.request["PATH_INFO"], follow=True)
            opened |= {name} if page.status_code == 200 and not page.redirect_chain else set()
            leaks[name, role] = marks(whole(response) + whole(page))
    for typed in ("Zq", "Evans", "Zqabs Evans", "Benedikt Bauer", "Ben", ""):
        with transaction.atomic():
            page = cast["banker"].client.post(f"/join/{room.code}/", {"name": typed}, follow=True)
            leaks["join", typed] = marks(whole(page))
            transaction.set_rollback(True)
    personal_codes.make(room.pk, listed=[2, 5])
    # A code shows its bearer their own name before they come, and nothing else.
    for guest in room.guests.filter(listed__in=[2, 5]):
        page = Client().post(f"/join/{room.code}/back/", {"personal": guest.code}, follow=True)
        assert page.status_code == 200
        leaks["come_back", guest.name] = marks(whole(page)) - marks(guest.name)
    assert {where: found for where, found in leaks.items() if found} == {}
    assert {"join", "keepsake", "shared", "projector", "banker", "move_seat", "own_code"} <= opened
    assert marks(whole(visit("api_archive", room, cast["owner"]))) == ALL_MARKS


async def test_no_frame_for_a_phone_the_projector_or_a_banker_has_them(server, site):
    code = await asyncio.to_thread(site.new_room)
    script = ARRIVE.replace("CODE", code)
    await asyncio.to_thread(server.run, "shell", "--no-imports", "--command", script)
    lead = await site.lead(code)
    await lead.perform(CreateLink("banker"))
    await lead.ask("look")
    links = {link["kind"]: link["token"] for link in lead.view["room"]["links"]}
    phones = [await site.open(f"/live/{code}/?slides={n % 2}", s) for n, s in enumerate(SECRETS)]
    screens = [
        *phones,
        await site.open(f"/live/{code}/?role=projector&key={links['projector']}", "nothing"),
        await site.open(f"/live/{links['banker']}/?role=banker", "nothing"),
    ]
    frames = []
    for screen in screens:
        screen.on_frame = lambda frame, size: frames.append(frame)

    async def after(*wanted):
        for command in wanted:
            reply = await lead.perform(command)
            assert reply["ok"], reply
            await lead.ask("look")
        for screen in screens:
            for question in ("look", "tables", "history"):
                await screen.ask(question)
        await phones[0].ask("find", {"text": "e"})
        await phones[0].ask("whom_to_help")

    await after()
    await after(Split(2))
    await after(commands.StartRound("bank", confirmed=True))
    await after(commands.CallTime())
    await phones[1].until(lambda view: view.get("debrief"))
    await after(commands.ShowSlide(1))
    await after(Ask("text", "Why?", named=True))
    for phone in phones:
        assert (await phone.perform(GiveAnswer(1, text="Because")))["ok"]
    await after(Moderate(1), Close())
    await after(commands.StartRound("bank", setup={"real_chips": True, "players": 5}))
    await after(commands.CallTime(), WriteSlide(purpose="farewell"))
    await asyncio.gather(*(screen.close() for screen in (lead, *screens)))

    assert marks(json.dumps(frames)) == set()
    assert "Benedikt Bauer" in json.dumps(frames)
    assert marks((await asyncio.to_thread(site.archive, code)).decode()) == ALL_MARKS
