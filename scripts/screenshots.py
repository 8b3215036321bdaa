"""`make screenshots`: play a short workshop in Chromium, and redraw the manual's pictures."""

import re
import shutil
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from bank.commands import Grant
from bank.pieces import COLOURS, Pieces
from survival.rehearsal.client import Site
from survival.rehearsal.private import private_server
from tests.browser import trading
from tests.browser.rounds import deal, gather
from tests.browser.stage import Stage, aside, button, facilitator_cookie, launch

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_SIDE_BY_SIDE = (
    "<body style='margin:0'><main style='display:inline-flex;gap:16px;padding:20px;"
    "background:#2b2118'>{}</main>"
)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with private_server() as server, sync_playwright() as playwright:
        browser = launch(
            playwright, shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        stage = Stage(browser, server, facilitator_cookie(server))
        dashboard, phones = gather(stage, 2)
        dashboard.get_by_text("Add bots").first.click()
        dashboard.get_by_label("How many").fill("22")
        dashboard.get_by_label("How they play").select_option(label="Trade perfectly")
        button(dashboard, "Add bots").click()
        dashboard.get_by_text("24 of 24 connected").wait_for()
        wall = stage.projector(dashboard)
        button(wall, "No").click()
        deal(dashboard, 16, 16, 16)
        wall.get_by_role("img", name="7 of 24 safe").wait_for(timeout=120_000)

        propose_rule1(server.site(), dashboard.code, *phones.values())
        # Just after a bot's trade, so that every screen shows the same count.
        count = wall.locator(".safe-count")
        expect(count).not_to_have_text(count.inner_text())
        save(browser, "in-play", wall, *phones.values())
        save(browser, "dashboard", dashboard)


def propose_rule1(site: Site, code: str, ana: Page, ben: Page) -> None:
    """Leaves Ben with an offer to answer, and Ana putting the next one together."""
    lacking = [colour for colour in COLOURS if not trading.hand(ana).count(colour)]

    async def give_ben_what_ana_lacks() -> None:
        lead = await site.lead(code)
        await lead.perform(Grant(2, Pieces.of(*lacking)))
        await lead.close()

    aside(give_ben_what_ana_lacks())
    trading.rule1(ana, ["Ben"] * len(lacking), next(c for c in COLOURS if c not in lacking))
    button(ana, re.compile("^Rule 1")).tap()
    for _ in lacking:
        trading.Thumb(ana).choose("Ben")
    button(ben, "Accept").wait_for()


def save(browser: Browser, name: str, *screens: Page) -> None:
    shots = (b64encode(screen.screenshot(animations="disabled")).decode() for screen in screens)
    images = "".join(
        f"<img src='data:image/png;base64,{shot}' style='height:600px;border-radius:12px'>"
        for shot in shots
    )
    page = browser.new_page(viewport={"width": 2000, "height": 700})
    page.set_content(_SIDE_BY_SIDE.format(images))
    page.locator("main").screenshot(path=PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()
