"""People arriving: one in a real browser on a bad network, and a whole hall at once."""

import asyncio
import gzip
import re
import time
from urllib.parse import urlencode

from survival.rehearsal.bench import chromium
from survival.rehearsal.bench.slow_link import slow_link
from survival.rehearsal.client import Refused

BITS_A_SECOND = 1_600_000
ROUND_TRIP = 0.3
TYPING_SECONDS = 4
AT_ONCE = 32


async def round_trips_to_the_screen(port: int, code: str, phones: int) -> list[float]:
    """For each new phone, the time from tapping Join until it shows the seat, in round trips."""
    trips = []
    async with slow_link(port, BITS_A_SECOND, ROUND_TRIP) as slow, chromium.launched() as browser:
        for number in range(phones):
            phone = await browser.new_page(viewport=chromium.PHONE, locale="fr")
            await phone.goto(f"http://127.0.0.1:{slow}/join/{code}/", wait_until="commit")
            await phone.locator("input[name=name]").fill(f"Player {number}")
            await asyncio.sleep(TYPING_SECONDS)
            tapped = await phone.evaluate(_TAP)
            await phone.wait_for_event("domcontentloaded")
            trips.append((await phone.evaluate(_SHOWN) - tapped) / 1000 / ROUND_TRIP)
            await phone.close()
    return trips


_TAP = """() => {
  setTimeout(() => document.querySelector("button.primary").click());
  return Date.now();
}"""
_SHOWN = """() => new Promise((shown) => {
  const look = () => document.querySelector(".phone-bar") ? shown(Date.now()) : setTimeout(look, 5);
  look();
})"""


async def seat_by_form(port: int, code: str, people: int) -> float:
    """People a second. The name page is open, and each sends its form and is told to go on."""
    path, door = f"/join/{code}/", asyncio.Semaphore(AT_ONCE)

    async def open_form(number: int) -> tuple[str, str]:
        async with door:
            head, page = await _ask(port, f"GET {path}", 200)
        token = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[0]
        cookies = "; ".join(re.findall(r"(?im)^set-cookie: *([^;]+)", head))
        return cookies, urlencode({"csrfmiddlewaretoken": token, "name": f"Player {number}"})

    async def send_form(cookies: str, form: str) -> None:
        async with door:
            await _ask(port, f"POST {path}", 302, cookies, form)

    forms = await asyncio.gather(*map(open_form, range(people)))
    began = time.perf_counter()
    await asyncio.gather(*(send_form(*form) for form in forms))
    return people / (time.perf_counter() - began)


async def _ask(
    port: int, request: str, status: int, cookies: str = "", form: str = ""
) -> tuple[str, str]:
    """By hand, because the server shares its cores with whatever a client library would cost."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"{request} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\nCookie: {cookies}\r\n"
        "Accept-Encoding: gzip\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        f"Content-Length: {len(form)}\r\n\r\n{form}".encode()
    )
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if head.split()[1:2] != [b"%d" % status]:
        raise Refused(f"{request} was answered with {head[:40]!r}.")
    return head.decode(), (gzip.decompress(body) if b"gzip" in head else body).decode()
