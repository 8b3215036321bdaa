"""A message is read alike, however the network cuts it up."""

import asyncio
import json

import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import State


def ping(id):
    return json.dumps({"id": id, "type": "ping"}).encode()


def frame(data, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


async def replies_to(site, *reads, expected):
    """The ids of so many replies, or of all that came before the server closed the socket."""
    phone, ids = await site.join(site.new_room(), "Ana"), []
    phone.on_frame = lambda sent, size: "reply" in sent and ids.append(sent["reply"]["id"])
    for data in reads:
        phone.socket.transport.write(data)
        await asyncio.sleep(0.02)
    try:
        await phone.until(lambda view: len(ids) >= expected)
    except ConnectionError:
        ids.append("closed")
    await phone.close()
    return ids


A, B = frame(ping("a")), frame(ping("b"))
# The head of a binary message with a mask of zeros, whose body looks like a whole message.
AROUND_A = bytes([0x82, 0x80 | len(A), 0, 0, 0, 0])
BEGUN, REST = frame(ping("a")[:5], fin=False), frame(ping("a")[5:], Opcode.CONT)
CASES = {
    "apart": ([A, B], ["a", "b"]),
    "together": ([A + B], ["a", "b"]),
    "cut": ([A[:1], A[1:7], A[7:] + B[:3], B[3:], A], ["a", "b", "a"]),
    "fragments": ([BEGUN, frame(b"", Opcode.PING), REST, B], ["a", "b"]),
    "nested": ([AROUND_A, A, B], [None, "b"]),
    "empty": ([frame(b""), B], [None, "b"]),
    "interleaved": ([BEGUN, B], ["closed"]),
    "unmasked": ([frame(ping("a"), mask=False)], ["closed"]),
    "not UTF-8": ([frame(b"\xff")], ["closed"]),
}


@pytest.mark.parametrize("case", CASES)
async def test_reads(site, case):
    reads, ids = CASES[case]
    assert await replies_to(site, *reads, expected=len(ids)) == ids


async def test_a_silent_phone_is_pinged(site):
    """That is how the server learns of one that has gone."""
    phone, frames = await site.join(site.new_room(), "Ana"), asyncio.Queue()
    phone.socket.process_event = frames.put_nowait
    async with asyncio.timeout(60):
        while (await frames.get()).opcode is not Opcode.PING:
            pass
    assert phone.socket.state is State.OPEN
    phone.socket.transport.abort()
