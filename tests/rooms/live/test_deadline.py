"""A real deadline on a real server. It waits out the shortest round, half a minute."""

import asyncio
import json

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine.rounds.commands import StartRound


async def test_time_runs_out_with_nobody_connected(site):
    code = site.new_room()
    lead, ana, ben = (
        await site.lead(code),
        await site.join(code, "Ana"),
        await site.join(code, "Ben"),
    )
    await lead.perform(StartRound("bank", 30, confirmed=True))
    await asyncio.gather(lead.close(), ana.close(), ben.close())

    async with asyncio.timeout(90):
        while b"round.ended" not in site.archive(code):
            await asyncio.sleep(1)

    await ana.connect()
    hand = Pieces(**ana.view["seat"]["view"]["hand"])
    late = await ana.perform(Propose({1: hand}, {2: hand}))
    await ana.close()
    assert late["reason"]["message"] == "The round is over."
    events = [json.loads(line) for line in site.archive(code).splitlines()[1:]]
    assert [e["data"]["reason"] for e in events if e["type"] == "round.ended"] == ["deadline"]
