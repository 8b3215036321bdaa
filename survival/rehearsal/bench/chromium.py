"""A real browser for the benchmarks, and what it says of its own speed."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from survival.rehearsal.bench import services
from survival.rehearsal.bench.measures import LeftOut
from survival.rehearsal.client import TIMEOUT

if TYPE_CHECKING:
    from playwright.async_api import Browser, CDPSession, Page, ViewportSize

PHONE: "ViewportSize" = {"width": 360, "height": 740}
LAPTOP: "ViewportSize" = {"width": 1280, "height": 800}
PRESS_SECONDS = 0.06
BETWEEN_TAPS = 0.15
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def lacking(name: str) -> LeftOut | None:
    installed = _program() and find_spec("playwright")
    return None if installed else LeftOut(name, "It needs Chromium and the dev extra.")


def _program() -> str | None:
    return next(filter(None, map(services.find, _PROGRAMS)), None)


@asynccontextmanager
async def launched() -> AsyncIterator["Browser"]:
    from playwright.async_api import async_playwright

    quiet = ["--no-proxy-server", "--disable-gpu", "--disable-background-networking"]
    async with (
        async_playwright() as driver,
        await driver.chromium.launch(executable_path=_program(), args=quiet) as browser,
    ):
        yield browser


async def slow_down(page: "Page", times: int) -> "CDPSession":
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


async def frames_a_second(browser: "Browser", page: "Page", seconds: float) -> float:
    """Only whole frames count: one in which the main thread's part came too late does not."""
    await browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline.frame"]
    )
    await asyncio.sleep(seconds + 1)
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    frames = [(each["ts"] / 1e6, each.get("args", {}).get("frame_reporter")) for each in events]
    began = min(at for at, frame in frames if frame)
    whole = {
        frame["frame_sequence"]
        for at, frame in frames
        if frame and frame["state"] == "STATE_PRESENTED_ALL" and at < began + seconds
    }
    return len(whole) / seconds


async def busy_for_each_update(page: "Page", work: Callable[[], Awaitable[int]]) -> float:
    """Milliseconds of the main thread. The work returns how many updates it caused."""
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable")

    async def busy() -> float:
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

    before = await busy()
    updates = await work()
    return 1000 * (await busy() - before) / updates


class Finger:
    """Taps a page by touch, and has the browser time each tap until its result is on the screen.

    The page must have met no Playwright locator, whose listeners would hold up every touch.
    """

    def __init__(self, page: "Page", session: "CDPSession") -> None:
        self.page, self._session = page, session
        self.tapped: list[str] = []

    @classmethod
    async def on(cls, page: "Page", slowed: int) -> "Finger":
        await page.evaluate(_WATCH_TAPS)
        return cls(page, await slow_down(page, slowed))

    async def tap(self, selector: str) -> None:
        async with asyncio.timeout(TIMEOUT):
            while not (point := await self.page.evaluate(_WITHIN_REACH, selector)):
                await asyncio.sleep(0.05)
        for type, points, pause in (
            ("touchStart", [point], PRESS_SECONDS),
            ("touchEnd", [], BETWEEN_TAPS),
        ):
            await self._session.send(
                "Input.dispatchTouchEvent", {"type": type, "touchPoints": points}
            )
            await asyncio.sleep(pause)
        if not await self.page.evaluate("taps.changed.pop()"):
            raise RuntimeError(f"A tap on {selector} did not change the page.")
        self.tapped.append(selector)

    async def milliseconds(self) -> list[float]:
        """For each tap so far. The browser reports none under 16, so those count as 16."""
        await asyncio.sleep(0.5)
        reported: list[float] = await self.page.evaluate("Object.values(taps.durations)")
        return reported + [16] * (len(self.tapped) - len(reported))


# A change counts only if it was made while the click was handled. It is then in the next frame,
# which is the one that the Event Timing API waits for.
_WATCH_TAPS = """() => {
  window.taps = { changed: [], durations: {} };
  let changed = false;
  const changes = new MutationObserver(() => { changed = true; });
  addEventListener("click", () => {
    changed = false;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    changes.observe(document.querySelector("main"), everything);
  }, true);
  addEventListener("click", () => {
    changes.disconnect();
    taps.changed.push(changed);
  });
  new PerformanceObserver((entries) => {
    for (const { interactionId: id, duration } of entries.getEntries())
      if (id) taps.durations[id] = Math.max(taps.durations[id] ?? 0, duration);
  }).observe({ type: "event", durationThreshold: 16 });
}"""
_WITHIN_REACH = """(selector) => {
  const control = document.querySelector(selector);
  if (!control || control.matches(":disabled")) return null;
  if (control.closest("dialog")?.getAnimations().length) return null;
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  control.scrollIntoView({ block: "center" });
}"""
