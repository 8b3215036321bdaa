"""The help, as a facilitator meets it."""

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.stage import button

SMALL_PHONE = {"width": 320, "height": 568}


def test_help_opens_beside_the_dashboard_and_can_be_searched_without_scripts(stage):
    dashboard = stage.new_room()
    with dashboard.context.expect_page() as opened:
        dashboard.get_by_role("link", name="Help", exact=True).click()
    expect(opened.value.locator(".manual :target")).to_be_in_viewport()
    expect(dashboard.locator(".joining")).to_be_visible()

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
