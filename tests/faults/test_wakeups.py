"""Rooms also poll their log, which would hide a dead subscription. So this tests it alone."""

import asyncio
import signal

from survival.rooms.live.wakeups import SILENCE_SECONDS, Wakeups
from tests.faults.fixtures import PATIENCE


async def test_wakeups_outlast_an_idle_spell_and_a_restart_of_redis(settings, redis, caplog):
    settings.CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [redis.url]},
        }
    }
    heard = set()
    speaker, listener = Wakeups(lambda *news: None), Wakeups(lambda *news: heard.add(news))
    tasks = [asyncio.create_task(worker.run_forever()) for worker in (speaker, listener)]

    async with asyncio.timeout(PATIENCE):
        await asyncio.sleep(SILENCE_SECONDS + 0.5)
        assert "out of reach" not in caplog.text
        speaker.announce(7, 1)
        while (7, 1) not in heard:
            await asyncio.sleep(0.02)

        redis.stop(signal.SIGKILL)
        redis.start()
        while (7, 2) not in heard:
            speaker.announce(7, 2)
            await asyncio.sleep(0.05)

    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
