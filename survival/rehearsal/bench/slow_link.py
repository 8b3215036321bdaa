"""Bad Wi-Fi on loopback: a relay that delays every byte and every new connection."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_PACKET_BYTES = 1400


class _Direction:
    """One way of the link, whose bandwidth all connections share."""

    def __init__(self, bits_a_second: float, delay: float) -> None:
        self._bits_a_second, self._delay, self._free_at = bits_a_second, delay, 0.0

    async def carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, opened_at: float
    ) -> None:
        on_the_way = asyncio.Queue[tuple[float, bytes]]()

        async def deliver() -> None:
            while (packet := await on_the_way.get())[1]:
                await asyncio.sleep(packet[0] - time.monotonic())
                sink.write(packet[1])
            await asyncio.sleep(packet[0] - time.monotonic())

        async with asyncio.TaskGroup() as group:
            group.create_task(deliver())
            with suppress(ConnectionError):
                while data := await source.read(_PACKET_BYTES):
                    start = max(self._free_at, time.monotonic())
                    self._free_at = start + 8 * len(data) / self._bits_a_second
                    on_the_way.put_nowait((max(self._free_at, opened_at) + self._delay, data))
            on_the_way.put_nowait((time.monotonic() + self._delay, b""))
        sink.close()


@asynccontextmanager
async def slow_link(port: int, bits_a_second: float, round_trip: float) -> AsyncIterator[int]:
    """The port of a relay to `port`. A connection's handshake costs a round trip, as TCP's does."""
    up, down = (_Direction(bits_a_second, round_trip / 2) for _ in range(2))
    ends: list[asyncio.StreamWriter] = []

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        opened_at = time.monotonic() + round_trip
        answers, questions = await asyncio.open_connection("127.0.0.1", port)
        ends.extend((writer, questions))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                up.carry(reader, questions, opened_at), down.carry(answers, writer, opened_at)
            )

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            for end in ends:
                end.close()
