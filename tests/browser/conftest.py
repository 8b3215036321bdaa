import pytest
from playwright.sync_api import sync_playwright

from tests.browser.stage import Stage, facilitator_cookie, launch
from tests.programs import require

# The headless shell is the same Chromium without its window, and opens pages twice as fast.
BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "Google Chrome",
]


# For one module at a time, because no other event loop can run on this thread meanwhile.
@pytest.fixture(scope="module")
def browser():
    chromium = require("chromium", *BROWSERS)
    with sync_playwright() as playwright:
        yield launch(playwright, chromium)


@pytest.fixture(scope="session")
def session(server):
    return facilitator_cookie(server)


@pytest.fixture
def stage(browser, server, session, site):
    """Every browser test also proves that no page logs an error or asks another host."""
    opened = Stage(browser, server, session, site)
    yield opened
    problems = list(opened.problems)
    opened.close()
    assert problems == []


@pytest.fixture
def moving(stage):
    """Phones and dashboards animate, as they do for most people."""
    stage.motion = "no-preference"
