"""An agenda and its answers, on several workers and through a crash."""

import asyncio

from survival.rehearsal.bench.crowd import do, gathered
from survival.rehearsal.client import Site
from survival.workshops.agenda.commands import Next
from survival.workshops.benchmarks import wall_behind
from survival.workshops.questions.commands import Ask, Close, GiveAnswer, Moderate

FOLLOW = """
from survival.workshops.agenda.commands import UseAgenda
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.workshops.agenda.shipped import AGENDAS
hub.perform(Room.objects.get(), UseAgenda(AGENDAS["45-minutes"]()))
"""


def now(view):
    agenda = view["room"]["agenda"]
    return agenda and agenda["now"] and agenda["now"]["step"]


async def test_presses_on_two_workers_count_once_and_a_crash_loses_nothing(launch, shared):
    servers = launch(shared), launch(shared)
    site = servers[0].site()
    code, sites = site.new_room(), [site, Site(servers[1].url, site.token)]
    servers[0].run("shell", "--no-imports", "--command", FOLLOW)
    leads = [await each.lead(code) for each in sites]
    phones = [await each.join(code, f"Phone {n}") for n, each in enumerate(sites)]
    await leads[0].until(lambda view: view["room"]["agenda"])
    for step in (0, 1):
        press = Next(at=leads[0].view["room"]["agenda_at"])
        replies = await asyncio.gather(*(lead.perform(press) for lead in leads))
        assert sorted(reply["ok"] for reply in replies) == [False, True]
        await leads[0].until(lambda view, step=step: now(view) == step)
    await asyncio.gather(*(do(phone, GiveAnswer(1, value=phone.seat)) for phone in phones))
    for lead in leads:
        await lead.until(
            lambda view: (view["room"]["results"] or {}).get("overall", {}).get("count") == 2
        )

    for server in servers:
        server.kill()
    servers[0].start()
    await asyncio.gather(leads[0].connect(), phones[0].connect())
    assert (now(leads[0].view), leads[0].view["room"]["results"]["overall"]["count"]) == (1, 2)
    assert phones[0].view["seat"]["answer"]["value"] == 1
    await asyncio.gather(leads[0].close(), phones[0].close())


async def test_a_hall_that_answers_at_once_is_counted_whole_and_no_other_phone_is_told(launch):
    async with gathered(launch().site(), 60) as crowd:
        bystander, heard = crowd.phones.pop(), []
        bystander.on_frame = lambda frame, size: heard.append(str(frame))
        ask = Ask("text", "Why?")
        await wall_behind(crowd, ask, lambda id, seat: GiveAnswer(id, text=f"Secret {seat}"), 0.2)
        assert "Secret" not in str(crowd.projector.view)
        await do(crowd.lead, Close())
        await do(crowd.lead, Moderate(1))
        view = await crowd.projector.until(lambda view: view["room"]["results"]["cards"])
        assert view["room"]["results"]["overall"]["count"] == 59
        await bystander.close()
    assert not any("Secret" in frame for frame in heard)
    assert len(heard) < 6
