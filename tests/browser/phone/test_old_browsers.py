"""A pupil's old iPad, played by a Chromium that lacks the same things."""

from playwright.sync_api import expect

from tests.browser.stage import button

IPAD = {"width": 768, "height": 1024}
TOO_OLD = "This browser is too old for this page."
WHAT_TO_DO = "Update it, or open the same address on a newer phone, tablet or computer."


def make_old(page):
    """As on iOS 14, the small scripts run, the watchdog among them, and the game's do not."""
    page.add_init_script("delete window.structuredClone; delete window.HTMLDialogElement;")
    page.route("**/phone.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    return page


def is_told(page, problem, advice):
    expect(page.get_by_role("heading", name=problem)).to_be_visible()
    expect(page.get_by_text(advice)).to_be_visible()
    expect(page.get_by_text("Loading…")).to_be_hidden()
    expect(page.get_by_role("button")).to_have_count(0)


def test_an_old_ipad_is_told_what_to_do_before_it_takes_a_seat(stage):
    dashboard, ipad = stage.new_room(), make_old(stage.page(IPAD))
    ipad.goto(f"/join/{dashboard.code}/")
    is_told(ipad, TOO_OLD, WHAT_TO_DO)
    expect(ipad.get_by_role("textbox")).to_have_count(0)
    stage.phone(dashboard.code, "Ben")
    expect(dashboard.get_by_text("1 of 1 connected")).to_be_visible()


def test_a_browser_with_scripts_turned_off_is_told_before_it_takes_a_seat(stage):
    page = stage.page(IPAD, java_script_enabled=False)
    page.goto(f"/join/{stage.site.new_room('Away day')}/")
    expect(page.locator(".no-script h1")).to_be_visible()
    assert "Turn it on in the browser’s settings" in page.locator("body").inner_text()
    expect(button(page, "Join")).to_be_hidden()


def test_an_old_browser_that_has_a_seat_is_told_and_does_not_reload_for_ever(stage):
    page = make_old(stage.phone(stage.site.new_room("Away day"), "Ana"))
    page.clock.install()
    page.reload()
    is_told(page, TOO_OLD, WHAT_TO_DO)
    page.evaluate("window.asked = 0; window.fetch = async () => { asked += 1 }; null")
    page.clock.run_for(20_000)
    assert page.evaluate("asked") == 0
