"""Every command against every role, over real sockets and over HTTP."""

import asyncio
import json
import urllib.error
import urllib.request

import pytest
from websockets.asyncio.client import connect

from survival.engine.log import COMMANDS
from survival.rehearsal.client import Site
from survival.rooms.links.commands import CreateLink, RemoveCohost
from survival.rooms.seats.commands import AddSeat, Remove

PLAYER = {"player"}
LEADERS = {"owner", "co-facilitator"}

MAY_SEND = {
    **dict.fromkeys(["bank.propose", "bank.accept", "bank.decline", "bank.cancel"], PLAYER),
    **dict.fromkeys(["bank.mute", "knockmdown.allocate", "seat.choose_table"], PLAYER),
    **dict.fromkeys(["question.answer", "seat.practise", "seat.rename_self"], PLAYER),
    **dict.fromkeys(["chat.send", "chat.mute", "plan.add", "plan.drop"], PLAYER),
    **dict.fromkeys(["room.allow_chat", "chat.remove", "chat.silence"], LEADERS),
    "room.set_notice": LEADERS,
    **dict.fromkeys(["bank.record", "bank.undo", "bank.correct"], LEADERS | {"banker"}),
    **dict.fromkeys(
        [
            *("round.start", "round.pause", "round.resume", "round.add_time", "round.call_time"),
            *(
                "round.deal_in",
                "slide.show",
                "note.send",
                "room.lock",
                "room.brief",
                "room.retitle",
            ),
            *("seat.add", "seat.add_bots", "seat.rename", "seat.sit_out", "seat.sit_in"),
            *("seat.remove", "seat.readmit", "link.create", "link.revoke", "cohost.remove"),
            *("bank.hint", "bank.show_counts", "bank.rewind", "bank.rescue", "bank.grant"),
            *("bank.pass_on", "knockmdown.close_placing", "knockmdown.roll"),
            *("knockmdown.enter_throw", "knockmdown.roll_every", "knockmdown.roll_to_the_end"),
            *("knockmdown.stop_rolling", "knockmdown.show_odds", "knockmdown.undo_throw"),
            *("knockmdown.reopen_placing", "seat.remove_many", "room.split", "seat.set_table"),
            *("room.configure_tables", "table.rename", "room.allow_renaming"),
            *("room.set_groups", "seat.set_group", "seat.identify", "guest.plan"),
            *("room.seat_as_listed", "room.drop_list"),
            *("question.ask", "question.close", "question.show", "question.moderate"),
            *("theme.group", "theme.rename", "theme.dissolve", "theme.vote"),
            *("question.type_in", "question.take_back"),
            *("slide.write", "slide.put_away", "slide.compare"),
            *("agenda.next", "agenda.back", "agenda.jump", "agenda.drop"),
            *("bank.count_survivors", "room.count_heads", "knockmdown.reveal"),
            "seat.erase",
        ],
        LEADERS,
    ),
}
# For each way of knocking, who gets a view. Everyone knocks in every way, with what they hold.
DOORS = {
    "role=player": PLAYER,
    "role=facilitator": LEADERS,
    "seat=3": LEADERS,
    "role=projector&key={secret}": {"projector"},
    "role=banker": {"banker"},
}
OTHER_FACILITATORS = """
from django.contrib.auth.models import User
from survival.accounts.identity import new_token
from survival.rooms.links.commands import AcceptCohost
from survival.rooms.live.hub import hub
from survival.rooms.models import Link
cole, olive = (User.objects.get_or_create(username=name)[0] for name in ("cole", "olive"))
link = Link.objects.get(kind="cohost", room__code="{code}")
hub.perform(link.room, AcceptCohost(link.token, cole.pk))
print(new_token(cole), new_token(olive), cole.pk)
"""


@pytest.fixture(scope="module")
def cast(server, site):
    code = site.new_room()
    player, removed = (site.new_seat(code, name)["token"] for name in ("Ana", "Ben"))

    async def prepare():
        lead = await site.lead(code)
        for command in (
            AddSeat("Grandpa"),
            Remove(2),
            CreateLink("share"),
            CreateLink("cohost"),
            CreateLink("banker"),
        ):
            assert (await lead.perform(command))["ok"]
        await lead.ask("look")
        await lead.close()
        return {link["kind"]: link["token"] for link in lead.view["room"]["links"]}

    links = asyncio.run(prepare())
    script = OTHER_FACILITATORS.format(code=code)
    cole, olive, cole_id = server.run("shell", "--no-imports", "--command", script).split()
    secrets = {
        "stranger": "nothing",
        "player": player,
        "player of another room": site.new_seat(site.new_room(), "Cy")["token"],
        "removed player": removed,
        "projector": links["projector"],
        "banker": links["banker"],
        "share link": links["share"],
        "co-facilitator": cole,
        "another facilitator": olive,
        "owner": site.token,
    }
    return code, secrets, int(cole_id)


def path_of(code, door, secret):
    """A banker is never told the code."""
    return f"/live/{secret if 'banker' in door else code}/?{door.format(secret=secret)}"


def over_http(site, code, door, secret, message):
    path = path_of(code, door, secret)
    headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
    request = urllib.request.Request(site.url + path, json.dumps(message).encode(), headers)
    try:
        with urllib.request.urlopen(request) as response:
            return json.load(response)
    except urllib.error.HTTPError as denial:
        return json.load(denial)


async def over_a_socket(site, code, door, secret):
    url = site.url.replace("http", "ws") + path_of(code, door, secret)
    async with connect(url, additional_headers={"Authorization": f"Bearer {secret}"}) as socket:
        return json.loads(await socket.recv())


def test_every_command_has_a_row():
    assert MAY_SEND.keys() == COMMANDS.keys()


@pytest.mark.parametrize("door", DOORS)
async def test_each_door_opens_to_exactly_its_roles(site, cast, door):
    code, secrets, _ = cast
    for role, secret in secrets.items():
        frames = [
            await over_a_socket(site, code, door, secret),
            over_http(site, code, door, secret, {"type": "look"}),
        ]
        for frame in frames:
            expected = "room" if role in DOORS[door] else "bye"
            assert frame.keys() & {"room", "bye"} == {expected}, role


def test_each_command_is_open_to_exactly_its_roles(site, cast):
    """The data is unreadable on purpose: whoever is told so has got past the guard."""
    code, secrets, _ = cast
    allowed = {kind: set() for kind in MAY_SEND}
    for role, secret in secrets.items():
        door = next((door for door in DOORS if role in DOORS[door]), "role=player")
        for kind in MAY_SEND:
            message = {"id": "a", "type": kind, "round": 0, "data": {"no such field": 1}}
            while (
                (frame := over_http(site, code, door, secret, message))
                .get("reply", {})
                .get("retry")
            ):
                pass
            if "not well formed" in frame.get("reply", {}).get("reason", {}).get("message", ""):
                allowed[kind].add(role)
    assert allowed == MAY_SEND


def test_a_form_on_another_site_cannot_send_a_command(site, cast):
    code, _, _ = cast
    headers = {"Authorization": f"Bearer {site.token}", "Content-Type": "text/plain"}
    body = json.dumps({"id": "a", "type": "room.lock"}).encode()
    with pytest.raises(urllib.error.HTTPError, match="400"):
        urllib.request.urlopen(
            urllib.request.Request(f"{site.url}/live/{code}/?role=facilitator", body, headers)
        )


async def test_removing_a_co_facilitator_closes_their_dashboard(site, cast):
    code, secrets, cole = cast
    owner, cohost = (
        await site.lead(code),
        await Site(site.url, secrets["co-facilitator"]).lead(code),
    )
    await owner.perform(RemoveCohost(cole))
    await cohost.socket.wait_closed()
    assert cohost.socket.close_code == 4403
    await asyncio.gather(owner.close(), cohost.close())
