"""One browser's tabs, and the editors in them."""

import re

from tests.browser.rounds import shows
from tests.browser.stage import button


def another_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    tab.get_by_role("button").first.wait_for()
    return tab


def saved(page, name="Save"):
    button(page, name).press("Enter")
    shows(page, re.compile(r"Saved\."))
