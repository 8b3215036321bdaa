"""A deadline on a real server, which only the live room's own timer can notice."""

import asyncio

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine.rounds.commands import StartRound
from tests.faults.clock import MovableClock
from tests.faults.fixtures import wait_for
from tests.faults.hall import logged


async def test_time_runs_out_with_nobody_connected(launch, tmp_path):
    clock = MovableClock(tmp_path)
    site = (server := launch(clock.environment)).site()
    lead = await site.lead(code := site.new_room())
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    await lead.perform(StartRound("bank", 30, confirmed=True))
    await asyncio.gather(lead.close(), ana.close(), ben.close())

    (started,) = logged(server, "round.started")
    clock.run_to(deadline := started["at"] + 30_000, server)
    wait_for(lambda: logged(server, "round.ended"))

    await ana.connect()
    hand = Pieces(**ana.view["seat"]["view"]["hand"])
    late = await ana.perform(Propose({1: hand}, {2: hand}))
    await ana.close()
    assert late["reason"]["message"] == "The round is over."
    (ended,) = logged(server, "round.ended")
    assert (ended["reason"], ended["at"]) == ("deadline", deadline)
