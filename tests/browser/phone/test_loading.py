"""A phone has all its files before Join, and fetches again any that it lost."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.stage import LAPTOP, PHONE
from tests.random_rooms.feeds import as_sent, dashboard_views

_MERGED = """async (text) => {
  const folder = document.querySelector("script[src$='forms.js']").src;
  const { Feed } = await import(new URL("../rooms/transport/changes.js", folder));
  const feed = new Feed("?role=facilitator");
  return JSON.parse(text).map((frame) => {
    const { room } = feed.whole(frame);
    const merged = JSON.stringify(room);
    room.roster.reverse(); // A screen may do as it likes with its copy.
    return merged;
  });
}"""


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


def test_the_dashboards_script_merges_the_changes_of_random_rooms_into_the_whole_view(stage):
    page = stage.page(LAPTOP)
    page.goto("/")
    views = [view for seed in range(25) for view in dashboard_views(seed)]
    frames = [{"room": views[0]}, *({"changes": as_sent(*pair)} for pair in pairwise(views))]
    assert any("insert" in change for frame in frames[1:] for change in frame["changes"])
    assert list(map(json.loads, page.evaluate(_MERGED, json.dumps(frames)))) == views


def test_a_style_sheet_that_the_wi_fi_lost_is_fetched_again(stage):
    stage.network_may_fail = True
    phone = stage.page(PHONE, has_touch=True)
    phone.route("**/bank/styles/pieces.css", lambda request: request.abort(), times=1)
    stage.phone(stage.new_room().code, "Ana", page=phone)
    expect(phone.locator(".rules")).to_have_css("display", "grid")
