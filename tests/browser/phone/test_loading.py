"""A screen needs few files. A phone has all before Join, and fetches again any that it lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import PHONE


@pytest.mark.parametrize("query", ["", "?slides=1"])
def test_after_join_a_phone_has_no_file_left_to_fetch(stage, query):
    phone = stage.page(PHONE, has_touch=True, locale="fr")
    phone.goto(f"/join/{stage.site.new_room()}/{query}", wait_until="networkidle")
    phone.locator("input[name=name]").fill("Ana")
    phone.locator("button.primary").tap()
    phone.locator(".phone-bar").wait_for()
    files = phone.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    assert len(files) > 10
    assert [file["name"] for file in files if file["transferSize"]] == []


@pytest.mark.parametrize("lost", ["bank/game.css", "rooms/phone.js"])
def test_a_phone_that_lost_a_file_before_and_after_join_fetches_it_again(stage, lost):
    stage.network_may_fail = True
    phone = stage.page(PHONE, has_touch=True)
    phone.route(f"**/{lost}", lambda request: request.abort(), times=2)
    stage.phone(stage.site.new_room(), "Ana", page=phone)
    expect(phone.locator(".rules")).to_have_css("display", "grid")


def test_the_dashboard_and_the_projector_each_fetch_their_modules_as_one_file(stage):
    dashboard = stage.new_room()
    for page in (dashboard, stage.projector(dashboard)):
        files = page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
        assert len([name for name in files if "/bundles/" in name]) == 1
        assert len([name for name in files if name.endswith(".js")]) < 10
