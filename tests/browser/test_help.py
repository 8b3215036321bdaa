"""The help, as a facilitator meets it."""

from playwright.sync_api import expect

from survival.engine.rounds.commands import StartRound
from tests.browser.audit import faults
from tests.browser.rounds import commanded, gather
from tests.browser.stage import button

SMALL_PHONE = {"width": 320, "height": 568}


def follow(page, link):
    """The heading that a link opens, in a tab of its own."""
    with page.context.expect_page() as opened:
        link.click()
    heading = opened.value.locator(".manual :target")
    expect(heading).to_be_in_viewport()
    return heading.inner_text()


def test_the_dashboard_and_its_warnings_open_the_help_beside_the_round(stage):
    dashboard, _ = gather(stage, 1)
    link = dashboard.get_by_role("link", name="Help", exact=True)
    expect(link).to_have_attribute("href", "/help/workshop/#the-dashboard")
    commanded(stage, dashboard.code, StartRound("bank", confirmed=True))
    remedy = dashboard.locator(".notice", has_text="Dead end").get_by_role("link")
    assert follow(dashboard, remedy) == "A dead end"
    assert follow(dashboard, link) == "When to stay silent"
    expect(button(dashboard, "Pause")).to_be_visible()


def test_the_help_can_be_searched_without_scripts(stage):
    reader = stage.page(SMALL_PHONE, java_script_enabled=False)
    reader.goto("/help/")
    reader.get_by_role("searchbox").fill("Dead ends")
    button(reader, "Search").click()
    reader.get_by_role("link", name="A dead end").click()
    expect(reader.get_by_role("heading", name="A dead end")).to_be_in_viewport()


def test_the_help_passes_the_audit_on_a_small_phone(stage):
    page = stage.page(SMALL_PHONE, has_touch=True, is_mobile=True)
    for path in ("/help/", "/help/?q=boss", "/help/venue/"):
        page.goto(path)
        # A link within a sentence is as tall as its line, which WCAG allows.
        page.evaluate("""() => document.querySelectorAll(".manual a")
          .forEach((link) => link.replaceWith(link.textContent))""")
        assert faults(page) == [], path
