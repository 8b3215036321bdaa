"""A real server, with a clock that is set back, a debrief that raises, or a damaged room."""

import asyncio

import pytest

from knockmdown.commands import Allocate, ClosePlacing, RollEvery
from survival.engine.rounds.commands import CallTime, ShowSlide, StartRound
from survival.rooms.seats.commands import AddBots
from tests.faults.hall import query

# Each fault is on for as long as a file of its name lies beside this module.
SITECUSTOMIZE = """
import pathlib, time
from bank.debrief import report

here, real_time, real_explain = pathlib.Path(__file__).parent, time.time_ns, report.explain
time.time_ns = lambda: real_time() - 3600 * 10**9 * (here / "set back").exists()
report.explain = lambda *round: 1 / 0 if (here / "raise").exists() else real_explain(*round)
"""


@pytest.fixture
def faulty(launch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SITECUSTOMIZE)
    return launch({"PYTHONPATH": str(tmp_path)})


async def test_setting_the_clock_back_changes_neither_the_time_left_nor_the_rolls(faulty, tmp_path):
    site = faulty.site()
    lead, ana = await site.lead(code := site.new_room()), await site.join(code, "Ana")
    await lead.perform(StartRound("knockmdown", 600, {"tokens": 200}))
    round = (await lead.until(lambda view: view["room"]["round"]))["room"]["round"]
    await ana.perform(Allocate((200, *[0] * 10)), round)
    for command in (ClosePlacing(), RollEvery(0.5)):
        await lead.perform(command)
    (tmp_path / "set back").touch()
    await lead.ask("look")
    rolls = lead.view["room"]["round"]["view"]["rolls"]
    view = await lead.until(lambda view: view["room"]["round"]["view"]["rolls"] > rolls + 1)
    assert view["room"]["round"]["clock"] == round["clock"]
    assert view["now"] > round["clock"]["running_since"]
    await asyncio.gather(lead.close(), ana.close())


async def test_a_debrief_that_raises_says_so_and_can_be_tried_again(faulty, tmp_path):
    (tmp_path / "raise").touch()
    site = faulty.site()
    lead = await site.lead(site.new_room())
    for command in (AddBots(4), StartRound("bank")):
        await lead.perform(command)
    await lead.perform(CallTime(), {"number": 1, "take": 1})
    await lead.until(lambda view: view["debrief"] == {"round": 1, "view": None, "failed": True})
    await lead.perform(ShowSlide(0))
    (tmp_path / "raise").unlink()
    await lead.ask("retry_debrief")
    view = await lead.until(lambda view: view["debrief"]["view"])
    assert 0 < view["room"]["slide_at"] < view["debrief"]["at"] <= view["now"]
    await lead.close()
    assert "ZeroDivisionError" in faulty.log.read_text()
    faulty.stop()
    faulty.log.write_text("")


async def test_the_server_starts_beside_a_damaged_room_and_says_why_it_stays_shut(launch):
    site = (server := launch()).site()
    lead = await site.lead(damaged := site.new_room())
    for command in (AddBots(4), StartRound("bank")):
        await lead.perform(command)
    server.kill()
    await lead.close()
    query(server, "UPDATE rooms_event SET data = '{}' WHERE type = 'bank.dealt'")
    server.start()
    with pytest.raises(ConnectionError, match="its record is damaged"):
        await site.lead(damaged)
    await (await site.lead(site.new_room())).close()
