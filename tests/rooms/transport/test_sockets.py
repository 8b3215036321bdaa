"""The live room, over real sockets to a real server."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect

from bank import commands as bank
from bank.commands import Grant
from bank.pieces import Pieces
from survival.engine import limits
from survival.engine.rounds import commands
from survival.engine.rounds.commands import StartRound
from survival.rooms.links.commands import CreateLink, RevokeLink
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import AddSeat, DealIn, Readmit, Remove, Rename
from tests.bank.table import pieces, trade


@asynccontextmanager
async def workshop(site, players, start=True):
    code = site.new_room()
    lead = await site.lead(code)
    lead.code = code
    phones = [await site.join(code, f"Player {n}") for n in range(1, players + 1)]
    if start:
        setup = {"deal": {"level": "custom", "chips": [2 * players, 0, 0]}}
        await lead.perform(commands.StartRound("bank", None, setup, confirmed=True))
        for screen in (lead, *phones):
            await screen.until(lambda view: view["room"]["round"])
    try:
        yield lead, *phones
    finally:
        await asyncio.gather(*(screen.close() for screen in (lead, *phones)))


def hand(phone):
    return Pieces(**phone.view["seat"]["view"]["hand"])


async def dismissal(screen):
    await screen.socket.wait_closed()
    await screen.close()
    return screen.socket.close_code, screen.view["bye"]["message"]


async def test_a_gift_is_acknowledged_and_reaches_the_other_phone(site):
    async with workshop(site, 2) as (_, ana, ben):
        assert (await ana.perform(trade({1: "r"}, {2: "r"})))["ok"]
        assert hand(ana) == pieces("r")
        await ben.until(lambda _: hand(ben) == pieces("rrr"))


async def test_a_command_resent_after_a_reconnect_applies_once_and_the_next_one_works(site):
    async with workshop(site, 2) as (_, ana, _ben):
        gift = trade({1: "r"}, {2: "r"})
        first = await ana.ask(gift.kind, gift, id="same")
        await ana.close()
        await ana.connect()
        assert await ana.ask(gift.kind, gift, id="same") == first
        assert hand(ana) == pieces("r")
        await ana.perform(gift)
        assert hand(ana) == pieces("")


async def test_of_twenty_sockets_racing_for_one_chip_exactly_one_wins(site):
    async with workshop(site, 21) as (lead, *phones):
        await lead.perform(bank.Grant(1, pieces("y")))
        asks = [phone.perform(trade({1: "y"}, {phone.seat: "y"})) for phone in phones[1:]]
        assert all(reply["ok"] for reply in await asyncio.gather(*asks))
        tabs = [await site.open(f"/live/{lead.code}/", phones[0].token) for _ in range(5)]
        replies = await asyncio.gather(
            *(tabs[n % 5].perform(bank.Accept(n + 1)) for n in range(20))
        )
        assert sum(reply["ok"] for reply in replies) == 1
        await asyncio.gather(*(tab.close() for tab in tabs), *(p.ask("look") for p in phones))
        assert sum(hand(phone).yellow for phone in phones) == 1
        assert [p.view["seat"]["view"]["notice"]["outcome"] for p in phones[1:]].count(
            "lapsed"
        ) == 19


async def test_a_refusal_names_the_person_and_can_be_translated(site):
    async with workshop(site, 2) as (_, ana, _ben):
        reason = (await ana.perform(trade({2: "y"}, {1: "y"})))["reason"]
        assert reason["message"] == "Player 2 has no yellow chip to spare for that."
        assert reason["phrase"]["values"]["name"] == {"seat": 2, "name": "Player 2"}


async def test_the_lobby_shows_who_is_connected(site):
    async with workshop(site, 2, start=False) as (lead, ana, _ben):

        def connected(view):
            return [row["connected"] for row in view["room"]["roster"]]

        await lead.until(lambda view: connected(view) == [True, True])
        await ana.close()
        await lead.until(lambda view: connected(view) == [False, True])


async def test_partners_are_found_by_seat_number_or_by_name_without_accents(site):
    async with workshop(site, 12) as (lead, ana, *_):
        await lead.perform(Rename(3, "Chloé"))

        async def found(text):
            return [
                each["who"]["seat"] for each in (await ana.ask("find", {"text": text}))["result"]
            ]

        assert await found(" CHLOE") == [3]
        assert await found("2") == [2, 12]
        assert await found("") == list(range(2, 13))


async def test_only_a_player_who_is_safe_learns_who_is_still_out(site):
    async with workshop(site, 5) as (lead, ana, ben, *_):
        assert (await ana.ask("whom_to_help"))["result"] == []
        await lead.perform(StartRound("bank"))
        await lead.ask("look")
        await lead.perform(Grant(1, pieces("rby")))
        await ana.ask("look")
        await ana.perform(trade({1: "rby"}, {1: "Dr"}, 1))
        listed = (await ana.ask("whom_to_help", {"chosen": 5}))["result"]
        assert [each["who"]["seat"] for each in listed] == [2, 3, 5]
        assert (await ben.ask("whom_to_help"))["result"] == []
        assert not (await ana.ask("whom_to_help", {"chosen": "Ben"}))["ok"]


async def test_a_note_reaches_only_the_player_that_it_is_for(site):
    async with workshop(site, 2) as (lead, ana, ben):
        await lead.perform(SendNote("Ask Ben", seat=1))
        await ana.until(lambda view: (view["seat"]["note"] or {}).get("text") == "Ask Ben")
        await ben.ask("look")
        assert "Ask Ben" not in json.dumps(ben.view)


async def test_removing_a_seat_closes_its_socket_until_it_is_readmitted(site):
    async with workshop(site, 3) as (lead, ana, *_):
        await lead.perform(Remove(1))
        assert await dismissal(ana) == (4409, "The facilitator has removed you from this room.")
        await lead.perform(Readmit(1))
        await ana.connect()
        assert hand(ana) == pieces("rr")


async def test_revoking_the_projectors_link_closes_its_socket(site):
    async with workshop(site, 1) as (lead, _):
        key = lead.view["room"]["links"][0]["token"]
        wall = await site.open(f"/live/{lead.code}/?role=projector&key={key}", "")
        assert not {"links", "roster"} & wall.view["room"].keys()
        await lead.perform(RevokeLink("projector"))
        assert (await dismissal(wall))[0] == 4403


async def test_a_facilitator_acts_for_any_seat(site):
    async with workshop(site, 2) as (lead, *_):
        await lead.perform(AddSeat("Grandpa"))
        await lead.perform(DealIn(3))
        grandpa = await site.open(f"/live/{lead.code}/?seat=3", site.token)
        chips = hand(grandpa)
        assert (await grandpa.perform(bank.Propose({3: chips}, {1: chips})))["ok"]
        await grandpa.close()
        flat_battery = await site.open(f"/live/{lead.code}/?seat=1", site.token)
        assert (await flat_battery.perform(trade({1: "r"}, {2: "r"})))["ok"]
        await flat_battery.close()


@pytest.mark.parametrize(
    ("origin", "part"), [("http://evil.test", "bye"), ("null", "bye"), (None, "room")]
)
async def test_a_socket_from_another_site_is_turned_away(site, origin, part):
    url = f"{site.url.replace('http', 'ws')}/live/{site.new_room()}/?role=facilitator"
    headers = {"Authorization": f"Bearer {site.token}"}
    async with connect(url, origin=origin or site.url, additional_headers=headers) as socket:
        assert part in json.loads(await socket.recv())


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("x" * (limits.MESSAGE_BYTES + 1), "up to 16,384 bytes"),
        ("[" * 5000, "nest 8 levels"),
        ("{", "must be JSON"),
        ('{"id": "a", "type": "bank.accept", "round": 1, "data": {"offer": "x"}}', "$.offer"),
        ('{"id": "a", "type": "bank.steal"}', "no command “bank.steal”"),
        ('{"type": "bank.accept"}', "needs an id"),
    ],
    ids=range(6),
)
async def test_a_bad_message_is_refused_with_its_cause_and_the_socket_lives_on(site, text, why):
    async with workshop(site, 2) as (_, ana, _ben):
        await ana.socket.send(text)
        view = await ana.until(lambda view: "reply" in view)
        assert why in view["reply"]["reason"]["message"]
        assert (await ana.perform(trade({1: "r"}, {2: "r"})))["ok"]


async def test_a_seat_that_floods_is_slowed_and_disturbs_nobody_else(site):
    async with workshop(site, 2) as (_, ana, ben):
        flood = await asyncio.gather(*(ana.ask("find") for _ in range(400)))
        assert any(
            reply.get("retry") and "too fast" in reply["reason"]["message"] for reply in flood
        )
        assert (await ben.perform(trade({2: "r"}, {1: "r"})))["ok"]


async def test_all_that_a_banker_entered_during_an_outage_is_recorded_in_order(site):
    async with workshop(site, 0, start=False) as (lead,):
        await lead.perform(CreateLink("banker"))
        await lead.perform(commands.StartRound("bank", None, {"real_chips": True, "players": 200}))
        await lead.ask("look")
        token = next(k["token"] for k in lead.view["room"]["links"] if k["kind"] == "banker")
        entries = range(1, 3 * limits.COMMANDS_PER_SECOND)
        async with connect(f"{site.url.replace('http', 'ws')}/live/{token}/?role=banker") as banker:
            for entry in entries:
                data = {"rule": 1, "gets": {"domino": 1, "red": 1}, "entry": entry}
                await banker.send(
                    json.dumps({"id": str(entry), "type": "bank.record", "round": 1, "data": data})
                )
            replies = []
            while len(replies) < len(entries):
                if reply := json.loads(await banker.recv()).get("reply"):
                    replies.append((int(reply["id"]), reply["ok"]))
        assert replies == [(entry, True) for entry in entries]


async def test_the_same_command_and_view_travel_over_http(site):
    async with workshop(site, 2) as (lead, ana, ben):
        gift = {"gives": {"1": {"red": 1}}, "gets": {"2": {"red": 1}}}
        message = {"id": "a", "type": "bank.propose", "round": 1, "data": gift}
        over_http = type(site)(site.url, ana.token)
        for _ in range(2):
            frame = json.loads(over_http.call(f"/live/{lead.code}/", message))
            assert (frame["reply"]["ok"], frame["seat"]["view"]["hand"]) == (True, {"red": 1})
        await ben.until(lambda _: hand(ben) == pieces("rrr"))


async def test_each_phone_gets_its_own_story_when_the_round_ends(site):
    async with workshop(site, 3) as (lead, ana, _ben, cy):
        await ana.perform(trade({1: "r"}, {2: "r"}))
        await lead.perform(commands.CallTime())
        stories = [(await p.until(lambda view: view["debrief"]))["debrief"] for p in (ana, cy)]
        assert ["first gift" in json.dumps(story) for story in stories] == [True, False]


@pytest.mark.parametrize(
    "value", ["NaN", "1e400", r'"\ud83d"', "[" * 20 + "]" * 20, f'"{"x" * 20_000}"'], ids=range(5)
)
async def test_an_unreadable_command_is_refused_under_its_own_id(site, value):
    url = f"{site.url.replace('http', 'ws')}/live/{site.new_room()}/?role=facilitator"
    async with connect(url, additional_headers={"Authorization": f"Bearer {site.token}"}) as socket:
        await socket.send(f'{{"data": {{"id": "no", "title": {value}}}, "id": "k3", "type": "x"}}')
        while "reply" not in (frame := json.loads(await socket.recv())):
            pass
    assert (frame["reply"]["id"], frame["reply"]["ok"]) == ("k3", False)
